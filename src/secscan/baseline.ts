import type { SourceFile } from "../sources/file.js";
import { listCommit } from "../sources/git-tree.js";
import type { Detection, Sighting } from "./inspect.js";
import { inspectAll } from "./pool.js";
import type { ScanRequest } from "./request.js";
import { changesOfSubject } from "./subject.js";

/**
 * Tells which sightings the base already had: in the same file, or, for a file that is new, in one that the change
 * deletes. That follows a rename however much was edited with it, and before git has been told of it.
 */
export async function existingIn(
  base: string,
  request: ScanRequest,
  detection: Detection,
  sightings: Sighting[],
): Promise<(sighting: Sighting) => boolean> {
  const paths = new Set(sightings.map(({ path }) => path));
  const before: SourceFile[] = listCommit(request.repository, base).filter(({ path }) => paths.has(path));
  const known = new Set(before.map(({ path }) => path));
  const deleted =
    known.size === paths.size
      ? []
      : (await changesOfSubject(request, base)).filter((change) => change.deleted && change.oldOid);
  const gone = deleted.map(({ file, oldOid }): SourceFile => ({ path: file.path, oid: oldOid }));

  const earlier = await sightingsIn(request, [...before, ...gone], detection);
  const fingerprints = new Set(earlier.map(({ fingerprint }) => fingerprint));
  const moved = new Set(earlier.filter(({ path }) => !known.has(path)).map(({ valueKey }) => valueKey));
  return ({ path, fingerprint, valueKey }) => (known.has(path) ? fingerprints.has(fingerprint) : moved.has(valueKey));
}

/** Drops the sightings whose value the base holds anywhere. The whole base is read only if the same paths do not settle it. */
export async function lackingIn(
  base: string,
  request: ScanRequest,
  detection: Detection,
  sightings: Sighting[],
): Promise<Sighting[]> {
  if (sightings.length === 0) return sightings;
  const paths = new Set(sightings.map(({ path }) => path));
  const entries = listCommit(request.repository, base);
  let lacking = sightings;
  for (const samePaths of [true, false]) {
    if (lacking.length === 0) break;
    const earlier = await sightingsIn(
      request,
      entries.filter(({ path }) => paths.has(path) === samePaths),
      detection,
    );
    const values = new Set(earlier.map(({ valueKey }) => valueKey));
    lacking = lacking.filter(({ valueKey }) => !values.has(valueKey));
  }
  return lacking;
}

/** Passing over a file that is too large can only make more findings block. */
async function sightingsIn(
  { repository }: ScanRequest,
  files: SourceFile[],
  detection: Detection,
): Promise<Sighting[]> {
  return (await inspectAll(repository, files, detection, { passOverOversized: true })).sightings;
}
