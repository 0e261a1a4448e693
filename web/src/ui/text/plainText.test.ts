import { expect, test } from "vitest";
import { plainText } from "./plainText";

test.each([
  ["a slide's line break", "one\vtwo", "one\ntwo"],
  ["a page break", "one\ftwo", "one\ntwo"],
  ["other systems' line ends", "a\r\nb\rc\x85d\u2028e", "a\nb\nc\nd\ne"],
  ["Word's hyphens and cells", "well\x1eto\x1edo far\x1fmer\x07next", "well-to-do farmer next"],
  ["a PDF's hyphenation and a closing NUL", "har\x02vest\ufffe\0", "harvest"],
  ["tabs, joiners and direction marks", "\t👩\u200d🌾 \u200fשלום", "\t👩\u200d🌾 \u200fשלום"],
])("pasted text with %s", (_, pasted, plain) => expect(plainText(pasted)).toBe(plain));
