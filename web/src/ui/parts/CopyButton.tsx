import { useEffect, useState } from "preact/hooks";
import { linkTo, type Route } from "../state/route";
import { say } from "../state/words";

const SHOWN_MS = 2500;

/** Where the browser refuses, as it does over plain http, the text is offered to copy by hand. */
export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      prompt(say("Copy this:", "아래 내용을 복사하세요."), text());
    }
  }
  return (
    <button class="small" aria-live="polite" onClick={() => void copy()}>
      {isCopied ? say("Copied", "복사했습니다") : label}
    </button>
  );
}

export function CopyLink({ to }: { to: Route }) {
  const address = () => new URL(linkTo(to), location.href).href;
  return <CopyButton label={say("Copy link", "링크 복사")} text={address} />;
}
