import { useLayoutEffect, useRef } from "preact/hooks";
import { Rulers } from "../board/Board";
import type { Selection } from "../board/selection";
import { useFit } from "../board/useFit";
import { placeOf } from "../engine/cells";
import type { ScannedGrid } from "../protocol.gen";
import { t } from "../text";
import { arrangement } from "../ui/appearance";

export function addressOf({ picture }: ScannedGrid): string {
  return `data:image/jpeg;base64,${picture}`;
}

interface PictureProps {
  grid: ScannedGrid;
  size: number;
  selection: Selection;
}

/** The straightened picture, laid out as the board is, so that the two match cell for cell. */
export function Picture({ grid, size, selection }: PictureProps) {
  const room = useRef<HTMLDivElement>(null);
  const ring = useRef<HTMLDivElement>(null);
  const rulers = arrangement.value !== "desk";
  const [selected] = selection.cells.value;
  const place = selected === undefined ? undefined : placeOf(size, selected);
  useFit(room, { size, rulers, zoom: 1 });
  // On a phone the keys take some of the picture's room.
  useLayoutEffect(() => ring.current?.scrollIntoView({ block: "nearest" }), [selected]);

  const select = ({ offsetX, offsetY, currentTarget }: MouseEvent) => {
    const side = (currentTarget as HTMLElement).clientWidth;
    const index = (offset: number) => Math.min(Math.floor((offset / side) * size), size - 1);
    selection.select(index(offsetY) * size + index(offsetX));
  };
  return (
    <div class="board-room" ref={room}>
      <div class="board picture" style={{ "--size": size }}>
        {rulers && <Rulers size={size} />}
        <div class="board-frame">
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard selects on the board */}
          <img src={addressOf(grid)} alt={t("scan.picture")} draggable={false} onClick={select} />
          {place && (
            <div
              class="picture-ring"
              ref={ring}
              style={{ "--row": place.row, "--column": place.column }}
            />
          )}
        </div>
      </div>
    </div>
  );
}
