// Sizes have 32 bits in wasm and 64 in the command. No case and no answer may depend on that.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { answer, initSync } from "../generated/checker/fewest.js";
import { fewest, ROOT } from "./command.js";

initSync({ module: readFileSync(join(ROOT, "web/generated/checker/fewest_bg.wasm")) });

async function ask(question) {
  const { ok, refused } = JSON.parse(await answer(JSON.stringify(question), { jobs: 1 }));
  assert.equal(refused, undefined);
  return ok;
}

for (const { id } of await ask({ catalog: {} })) {
  test(`the core makes the command's tests and answers for ${id}`, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "fewest-"));
    context.after(() => rmSync(folder, { recursive: true }));
    fewest("tests", id, "--out", folder);
    const files = await ask({ tests: { problem: { kind: "built-in", id } } });
    assert.deepEqual(files.map(({ name }) => name).sort(), readdirSync(folder).sort());
    for (const { name, text } of files) {
      assert.ok(text === readFileSync(join(folder, name), "utf8"), name);
    }
  });
}
