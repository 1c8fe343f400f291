// Sizes have 32 bits in wasm and 64 in the command. No case and no answer may depend on that.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import * as checker from "../generated/checker/fewest.js";
import * as explainer from "../generated/explainer/fewest.js";
import { fewest, ROOT } from "./command.js";

for (const [name, core] of Object.entries({ checker, explainer })) {
  core.initSync({ module: readFileSync(join(ROOT, `web/generated/${name}/fewest_bg.wasm`)) });
}

function read(reply) {
  const { ok, refused } = JSON.parse(reply);
  assert.equal(refused, undefined);
  return ok;
}

for (const { id } of read(explainer.answer('{"catalog": {}}')).catalog) {
  test(`the core makes the command's tests and answers for ${id}`, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "fewest-"));
    context.after(() => rmSync(folder, { recursive: true }));
    fewest("tests", id, "--out", folder);
    const task = { tests: { problem: { kind: "built-in", id } } };
    const files = read(await checker.perform(JSON.stringify(task), { jobs: 1 })).tests;
    assert.deepEqual(files.map(({ name }) => name).sort(), readdirSync(folder).sort());
    for (const { name, text } of files) {
      assert.ok(text === readFileSync(join(folder, name), "utf8"), name);
    }
  });
}
