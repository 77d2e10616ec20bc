// Each prefilter only saves time: with it switched off, the same is found.
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { contentOf } from "../../src/detect/content";
import { match } from "../../src/detect/engine";
import { PII } from "../../src/detect/pii/index";
import { IDS, prefilter } from "../../src/detect/pii/national-id";
import { SHORT_AND_BARE } from "../../src/detect/pii/numbers";
import { DetectorSet } from "../../src/detect/search";
import { compileShape, runTest } from "../../src/detect/secrets/formats/shape";
import { TOKEN_FORMATS } from "../../src/detect/secrets/formats/tables/index";
import { FOUND } from "../pii/cases";
import { sampleOf } from "../support/format-samples";

const holds = (property) => fc.assert(property, { seed: 20261229, numRuns: 500 });
afterEach(() => vi.restoreAllMocks());

/** One of the texts, with a character dropped or replaced. */
const nearly = (texts) =>
  fc
    .tuple(fc.constantFrom(...texts), fc.nat(), fc.constantFrom("", "7", "k", "A", " ", "-", "."))
    .map(([text, back, character]) => {
      const at = text.length - 1 - (back % Math.min(text.length, 20));
      return text.slice(0, at) + character + text.slice(at + 1);
    });

test("the first looks at a number turn down no personal data", () => {
  const detectors = new DetectorSet(PII.detectors);
  const found = (text) => match(detectors, contentOf(Buffer.from(text)), { path: "" }).map(({ finding }) => finding);
  const cases = Object.values(FOUND).flatMap((items) => items.filter((item) => typeof item === "string"));
  const texts = [...cases, ...fc.sample(nearly(cases), { seed: 1, numRuns: 1000 })];
  const expected = texts.map(found);
  vi.spyOn(SHORT_AND_BARE, "test").mockReturnValue(false);
  vi.spyOn(prefilter, "schemesOf").mockReturnValue(IDS);
  expect(texts.map(found)).toEqual(expected);
});

test("a range that holds a token holds its shape's longest run", () => {
  const shapes = TOKEN_FORMATS.flatMap(({ near, marked }) => [...(near?.shapes ?? []), ...(marked?.shapes ?? [])]);
  holds(
    fc.property(fc.constantFrom(...shapes), fc.nat(), fc.string({ maxLength: 80 }), (shape, seed, lead) => {
      const token = sampleOf(shape, seed);
      const bytes = Buffer.from(`${lead} ${token}`);
      expect(compileShape(shape, false).regex.test(token)).toBe(true);
      expect(runTest(shape)(bytes, 0, bytes.length)).toBe(true);
    }),
  );
});
