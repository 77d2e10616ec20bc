import { CandidateFinder } from "./candidates.js";
import { BY_PATH, type Detector, type Hit, type Revealed, type Source } from "./detector.js";
import { settleOverlaps, sharingDoubts } from "./overlaps.js";
import { pastRepeats } from "./repeats.js";
import { BLOCK_SIZE } from "./triggers.js";

const HEAD_SIZE = 64 * 1024;
const MAX_DEPTH = 4;
/** With fewer candidates than this in a block, reading on is as quick as looking for repeats. */
const FLOOD = 100;

/** Detectors, made ready to run together. */
export class DetectorSet {
  readonly finder: CandidateFinder;
  readonly byPath: Array<{ detector: Detector; path: RegExp; slot: number }>;
  readonly always: Detector[];
  readonly size: number;

  constructor(detectors: readonly Detector[]) {
    this.finder = new CandidateFinder(detectors);
    this.byPath = detectors.flatMap((detector, slot) =>
      detector.triggers.path ? { detector, path: detector.triggers.path, slot } : [],
    );
    this.always = detectors.filter(({ triggers }) => triggers.always);
    this.size = detectors.length;
  }
}

/** What lasts from one window of a text to the next. */
export class Reading {
  readonly states = new Map<unknown, unknown>();
  /** For each detector, the offset in the whole text before which it has nothing more to do. */
  readonly resumeAt: number[];
  head: string | undefined;

  constructor(
    readonly detectors: DetectorSet,
    readonly path: string,
    readonly depth: number,
  ) {
    this.resumeAt = new Array(detectors.size).fill(0);
  }
}

/** A window of a file, or decoded text, as detectors see it. */
export class SearchedText implements Source {
  readonly path: string;
  readonly head: string;
  readonly depth: number;
  readonly text: string;
  file: Source = this;
  private readonly hits: Hit[] = [];
  private readonly excuses: Array<Pick<Hit, "start" | "end" | "rank">> = [];

  constructor(
    private readonly reading: Reading,
    readonly bytes: Buffer,
    readonly binary: boolean,
    readonly origin = 0,
    readonly obscured = false,
  ) {
    this.path = reading.path;
    this.depth = reading.depth;
    this.text = bytes.toString("latin1");
    reading.head ??= this.text.slice(0, HEAD_SIZE);
    this.head = reading.head;
  }

  /** The settled hits of the candidates in `[from, to)`. */
  search(from: number, to: number): Hit[] {
    const { byPath, always } = this.reading.detectors;
    if (this.depth === 0 && this.origin + from === 0) {
      for (const { detector, path, slot } of byPath) {
        if (path.test(this.path) && this.suits(detector))
          this.reading.resumeAt[slot] = detector.inspect(this, 0, BY_PATH) ?? 0;
      }
    }
    for (const detector of always) if (this.suits(detector)) detector.inspect(this, 0, BY_PATH);
    for (let block = from; block < to; ) {
      const end = Math.min(to, block + BLOCK_SIZE);
      const found = this.searchBlock(block, end);
      const isQuiet = (this.hits.at(-1)?.end ?? -1) < block;
      block = found > FLOOD && isQuiet && end < to ? pastRepeats(this, block, end) : end;
    }
    return this.hits.length === 0 ? this.hits : settleOverlaps(sharingDoubts(this.hits), this.excuses);
  }

  /** Returns how many candidates there were. */
  private searchBlock(from: number, to: number): number {
    const { origin } = this;
    const { detectors, resumeAt } = this.reading;
    const { finder } = detectors;
    const candidates = finder.pass.find(this.bytes, from, to);
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index] as number;
      const at = from + (candidate >> 16);
      for (let trigger = finder.triggerAt(candidate & 0xffff); trigger !== undefined; trigger = trigger.next) {
        if (origin + at < (resumeAt[trigger.slot] as number) || (this.binary && !trigger.binary)) continue;
        const resume = trigger.inspect(this, at, trigger.name);
        if (typeof resume === "number") resumeAt[trigger.slot] = origin + resume;
      }
    }
    return candidates.length;
  }

  private suits(detector: Detector): boolean {
    return !this.binary || detector.binary === true;
  }

  decode(start: number, end: number): string {
    return this.bytes.toString("utf8", start, end);
  }

  state<State>(create: (source: Source) => State): State {
    const { states } = this.reading;
    const known = states.get(create);
    if (known !== undefined || states.has(create)) return known as State;
    const state = create(this);
    states.set(create, state);
    return state;
  }

  report(hit: Hit): void {
    this.hits.push(hit);
  }

  excuse(start: number, end: number, rank: number): void {
    this.excuses.push({ start, end, rank });
  }

  reveal({ start, end, bytes, locate }: Revealed): void {
    if (this.depth >= MAX_DEPTH || bytes.length === 0) return;
    const decoded = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const revealed = new SearchedText(
      new Reading(this.reading.detectors, this.path, this.depth + 1),
      decoded,
      this.binary,
      0,
      // A rewriting with an exact map leaves the words legible, unless it spells out most of their letters.
      this.obscured || !locate || end - start > 2 * decoded.length,
    );
    revealed.file = this.file;
    const hits = revealed.search(0, decoded.length);
    const place = locate ?? ((offset: number): number => start + (offset * (end - start)) / decoded.length);
    // Hits that were apart in the decoded text must stay apart, however coarse the map back is.
    const taken = { injection: start, value: start };
    for (const hit of hits) {
      const group = hit.rule.kind === "prompt-injection" ? "injection" : "value";
      const placedStart = Math.max(Math.floor(place(hit.start)), taken[group]);
      taken[group] = Math.max(Math.ceil(place(hit.end)), placedStart + 1);
      this.hits.push({ ...hit, start: placedStart, end: taken[group] });
    }
    for (const excuse of revealed.excuses)
      this.excuse(Math.floor(place(excuse.start)), Math.ceil(place(excuse.end)), excuse.rank);
  }
}
