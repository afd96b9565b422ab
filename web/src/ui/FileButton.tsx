import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileButtonProps
  extends Pick<ComponentProps<typeof Button>, "icon" | "look" | "children"> {
  accept?: string;
  /** On a phone it opens the camera on the back, and not a list of files. */
  camera?: boolean;
  onPick: (file: File) => void;
}

/** A button that asks for a file. */
export function FileButton({ accept, camera, onPick, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const picked = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
  };
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        capture={camera ? "environment" : undefined}
        onChange={(event) => picked(event.currentTarget)}
      />
    </>
  );
}
