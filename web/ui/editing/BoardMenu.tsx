import { useSignal } from "@preact/signals";
import { Scaling } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../controls/IconButton.tsx";
import { lazy } from "../controls/lazy.tsx";
import type { Editor } from "./brush.ts";

const ResizeDialog = lazy(async () => (await import("./ResizeDialog.tsx")).ResizeDialog);

export function BoardMenu({ editor }: { editor: Editor }): JSX.Element {
  const open = useSignal(false);
  return (
    <>
      <IconButton label="Resize or clear" icon={Scaling} onClick={() => (open.value = true)} />
      {open.value && <ResizeDialog editor={editor} onClose={() => (open.value = false)} />}
    </>
  );
}
