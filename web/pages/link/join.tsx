import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../../shared/api/link.ts";
import { randomId } from "../../client/api.ts";
import { useRequest } from "../../client/request.ts";
import { takeSeat } from "../../client/seat.ts";
import { ErrorNote } from "../../ui/error-note.tsx";
import { OneField } from "../../ui/one-field.tsx";

type Props = { link: Link; path: "/join" | "/jury"; action: string };

export function Join({ link, path, action }: Props): VNode {
  const [name, setName] = useState("");
  // The same key on every try, so that a lost answer doesn't cost the seat.
  const [key] = useState(randomId);
  const { ask, fault } = useRequest({ link });
  const submit = async (): Promise<void> => takeSeat(await ask(path, { name, key }));
  return (
    <>
      <OneField
        label="Your name"
        action={action}
        text={name}
        setText={setName}
        submit={submit}
        autocapitalize="words"
      />
      <p class="small">The page that opens is your seat. Bookmark it, or keep its link.</p>
      <ErrorNote text={fault} />
    </>
  );
}
