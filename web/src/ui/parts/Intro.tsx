import type { ComponentChildren } from "preact";

/** A screen's title, and its job in a sentence. */
export function Intro(props: { title: string; lead: string; children?: ComponentChildren }) {
  return (
    <div class="intro">
      <div>
        <h1>{props.title}</h1>
        <p>{props.lead}</p>
      </div>
      {props.children}
    </div>
  );
}
