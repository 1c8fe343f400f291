// Loaded before a Node program, this records the lines that could run, and those that do.

"use strict";

const { follow, stopAt, stopNoMoreAt, write } = require("./fewest_debugger.cjs");

follow(
  (places) => {
    // A closing brace is a place to return at, but no statement.
    const statements = places.filter((place) => place.type !== "return");
    write({ lines: [...new Set(statements.map((place) => place.lineNumber + 1))] });
    stopAt(statements);
  },
  ([{ location }]) => {
    write({ line: location.lineNumber + 1 });
    stopNoMoreAt((place) => place.lineNumber === location.lineNumber);
  },
);
