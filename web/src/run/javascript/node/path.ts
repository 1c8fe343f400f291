// Paths, as on Linux.

/** Where the program believes that it is. */
export const FOLDER = "/home/judge/work";

export function normalize(path: string): string {
  const isAbsolute = path.startsWith("/");
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "" || part === ".") continue;
    if (part !== "..") parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (!isAbsolute) parts.push(part);
  }
  return (isAbsolute ? "/" : "") + parts.join("/") || ".";
}

export function resolve(...paths: string[]): string {
  return normalize(paths.reduce((base, it) => (it.startsWith("/") ? it : `${base}/${it}`), FOLDER));
}

export function pathMembers() {
  return {
    sep: "/",
    normalize: (path: string) => normalize(path),
    resolve: (...paths: string[]) => resolve(...paths),
    join: (...paths: string[]) => normalize(paths.filter(Boolean).join("/")),
    dirname: (path: string) => normalize(`${path}/..`),
    basename(path: string, ending = "") {
      const name = normalize(path).split("/").at(-1) ?? "";
      return name.endsWith(ending) ? name.slice(0, name.length - ending.length) : name;
    },
    extname: (path: string) => /(?<=[^/])\.[^./]*$/.exec(path)?.[0] ?? "",
  };
}
