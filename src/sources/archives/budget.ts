import { constants, inflateRawSync } from "node:zlib";
import { MAX_ARCHIVE_ENTRIES, MAX_EXPANDED_BYTES } from "../archive-kind.js";

export type Cause = "corrupt" | "encrypted" | "too deep" | "too large" | "too many entries" | "unsupported compression";

/** What a reader finds in an archive. */
export interface Contents {
  member(name: string, bytes: Buffer): void;
  /** Bytes that belong to no member: names, comments, padding, and whatever could not be parsed. */
  stray(bytes: Buffer): void;
  /** What follows the end, which may be another archive. */
  trailing(bytes: Buffer): void;
}

export interface Inflated {
  bytes: Buffer;
  /** How much of the input the stream took. */
  consumed: number;
}

/** Deflate cannot do better than this, so a larger declared size is a lie. */
const MAX_RATIO = 1032;
const MIN_CHUNK = 1024;

/** What one file may still expand to, and why parts of it went unread. */
export class Budget {
  readonly causes = new Set<Cause>();
  private bytesLeft = MAX_EXPANDED_BYTES;
  private entriesLeft = MAX_ARCHIVE_ENTRIES;

  fail(cause: Cause): undefined {
    this.causes.add(cause);
  }

  takeEntry(): boolean {
    if (--this.entriesLeft < 0) this.fail("too many entries");
    return this.entriesLeft >= 0;
  }

  hasRoomFor(count: number): boolean {
    if (count > this.bytesLeft) this.fail("too large");
    return count <= this.bytesLeft;
  }

  spend(count: number): void {
    this.bytesLeft = Math.max(0, this.bytesLeft - count);
  }

  /** A stream that is cut short gives what it holds. `declaredSize` only sizes the buffer. */
  inflate(input: Buffer, declaredSize = 0): Inflated | undefined {
    if (this.bytesLeft === 0) return this.fail("too large");
    const most = input.length * MAX_RATIO;
    const expected = declaredSize <= Math.min(most, this.bytesLeft) ? declaredSize : 0;
    try {
      const { buffer, engine } = inflateRawSync(input, {
        info: true,
        finishFlush: constants.Z_SYNC_FLUSH,
        maxOutputLength: this.bytesLeft,
        chunkSize: expected > 0 ? Math.max(expected + 1, MIN_CHUNK) : undefined,
      }) as unknown as { buffer: Buffer; engine: { bytesWritten: number } };
      // Input counts too, or many entries could share one long stream that gives nothing.
      this.spend(Math.max(buffer.length, engine.bytesWritten));
      return { bytes: buffer, consumed: engine.bytesWritten };
    } catch (error) {
      // zlib does not say how far it got, so the most that it can have made is charged.
      this.spend(most);
      return this.fail((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? "too large" : "corrupt");
    }
  }
}
