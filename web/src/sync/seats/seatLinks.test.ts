import { expect, test } from "vitest";
import { seatLinkIn } from "./seatLinks";

const table = "0123456789abcdef0123456789abcdef";
const token = "fedcba9876543210fedcba9876543210";

test.each([
  `https://old-name.trycloudflare.com/t/${table}#seat=${token}`,
  `  http://192.168.1.5:8420/games/table/t/${table}/#seat=${token}\n`,
  `My seat: <https://example.org/t/${table}?fbclid=x#seat=${token}>.`,
  `example.org/t/${table}%23seat=${token}, keep it`,
])("a seat link is found in %j", (text) => {
  expect(seatLinkIn(text)).toEqual({ table, token });
});

test.each(["", "Mara", `https://example.org/t/${table}`, `https://example.org/host#key=${token}`])(
  "there is none in %j",
  (text) => expect(seatLinkIn(text)).toBeNull(),
);
