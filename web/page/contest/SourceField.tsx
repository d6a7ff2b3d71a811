import type { ComponentChildren, VNode } from "preact";

import { FileButton, TextArea } from "../ui/fields";
import { Notice, Refusal } from "../ui/Notice";
import { Working } from "../ui/Working";
import type { Desk, Role } from "./desk";
import { FileNote } from "./FileNote";

interface Props {
  desk: Desk;
  role: Role;
  label: string;
  rows: number;
  children?: ComponentChildren;
}

export function SourceField({ desk, role, label, rows, children }: Props): VNode {
  const { text, chosen, lost } = desk.sources.value[role];
  const isTyped = !chosen && lost === undefined;
  return (
    <>
      {chosen && <FileNote chosen={chosen} />}
      {lost !== undefined && (
        <Notice tone="warning">
          The page was reloaded, and no longer has <bdi>{lost}</bdi>. Choose it again.
        </Notice>
      )}
      {isTyped && (
        <TextArea
          label={label}
          rows={rows}
          value={text}
          onChange={(typed, gesture) => desk.type(role, typed, gesture)}
        />
      )}
      <div class="row">
        <FileButton label="Choose a file" onFile={(file) => desk.choose(role, file)} />
        {isTyped ? (
          children
        ) : (
          <button onClick={() => desk.type(role, chosen ? text : "")}>Type instead</button>
        )}
      </div>
      <Working task={desk.copying[role]} />
      <Refusal error={desk.copying[role].error.value} />
    </>
  );
}
