import { useEffect, useId, useState } from "preact/hooks";
import type { About } from "../../core/protocol";
import { pick, say } from "../state/words";

const plain = (text: string) => text.normalize().toLowerCase().replace(/[\s-]/g, "");

export function isNamed(about: About, name: string): boolean {
  return [about.id, ...about.aliases].some((own) => plain(own) === plain(name));
}

/** Those with every word of the query, an exact name first, and then the shortest title. */
function search(catalog: About[], query: string): About[] {
  const words = query.split(/\s+/).map(plain);
  const found = catalog.filter(({ id, aliases, title, url }) => {
    const judge = id.startsWith("boj-") ? "백준 baekjoon" : "";
    const names = [id, ...aliases, title.en, title.ko, judge].map(plain).join(" ");
    return url === query.trim() || words.every((word) => names.includes(word.replace(/번$/, "")));
  });
  const rank = (about: About) => (isNamed(about, query) ? 0 : pick(about.title).length);
  return query.trim() ? found.sort((a, b) => rank(a) - rank(b)) : found;
}

interface Props {
  catalog: About[];
  onChoose: (about: About) => void;
}

export function ProblemSearch({ catalog, onChoose }: Props) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const found = search(catalog, query);
  const isListed = isOpen && found.length > 0;

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);

  function type(text: string) {
    setQuery(text);
    setActive(0);
    setOpen(true);
  }
  function choose(about: About) {
    type("");
    setOpen(false);
    onChoose(about);
  }
  function onKeyDown(event: KeyboardEvent) {
    // While a Korean syllable is being put together, its keys belong to the input method.
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const step = event.key === "ArrowDown" ? 1 : found.length - 1;
      if (isListed) setActive((active + step) % found.length);
      setOpen(true);
    } else if (event.key === "Enter" && isOpen && found[active]) choose(found[active]);
    else if (event.key === "Escape") setOpen(false);
  }

  return (
    <div class="search">
      <label for={id}>{say("Problem", "문제")}</label>
      <input
        id={id}
        type="text"
        role="combobox"
        autocomplete="off"
        aria-autocomplete="list"
        aria-expanded={isListed}
        aria-controls={`${id}-list`}
        aria-activedescendant={isListed ? `${id}-${active}` : undefined}
        placeholder={say("Search by number or title", "번호나 제목으로 검색")}
        value={query}
        onInput={(event) => type(event.currentTarget.value)}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <ul
        id={`${id}-list`}
        role="listbox"
        aria-label={say("Problems", "문제 목록")}
        tabIndex={-1}
        hidden={!isListed}
        onMouseDown={(event) => event.preventDefault()}
      >
        {found.map((about, place) => (
          <li
            id={`${id}-${place}`}
            role="option"
            aria-selected={place === active}
            onClick={() => choose(about)}
          >
            {pick(about.title)} <span>{about.id}</span>
          </li>
        ))}
      </ul>
      <div role="status">{found.length === 0 && <NotBuiltIn name={query} />}</div>
    </div>
  );
}

export function NotBuiltIn({ name }: { name: string }) {
  const shown = name.slice(0, 80);
  return (
    <p class="notice plain">
      {say(`No built-in problem matches “${shown}”.`, `“${shown}”에 해당하는 문제가 없습니다.`)}
      <a href="#any">
        {say("Compare your program with a second one instead", "다른 코드와 비교해서 반례 찾기")}
      </a>
    </p>
  );
}
