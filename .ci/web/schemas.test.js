// The schemas in a validator that is strict by default, as a client in JavaScript would use them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import Ajv2020 from "ajv/dist/2020.js";

const RULE_SETS = ["trail standard", "battleship shared-sea", "battleship classic", "risk missions", "risk classic"];
const KINDS = ["config", "command", "event", "view", "error", "choices", "update", "table-error", "page"];

function compile(ruleSet, kind) {
  const [game, rules] = ruleSet.split(" ");
  const schema = execFileSync(`${process.env.BUILT}/tabletop`, ["schema", game, "--rules", rules, "--of", kind]);
  const logger = { log: assert.fail, warn: assert.fail, error: assert.fail };
  return new Ajv2020({ logger }).compile(JSON.parse(schema));
}

for (const ruleSet of RULE_SETS) {
  test(`every schema of ${ruleSet} compiles with no warning`, () => {
    for (const kind of KINDS) assert.equal(compile(ruleSet, kind)({ nonsense: 1 }), false, kind);
  });
}

test("a config's schema takes settings in part, within their ranges", () => {
  const isValid = compile("risk classic", "config");
  assert.deepEqual([{ seats: 4 }, { rules: { seats: 4 } }, { seats: 99 }].map((it) => isValid(it)), [true, true, false]);
});
