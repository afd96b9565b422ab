import { texts } from "../text";
import { Tool } from "../ui/Tool";
import { closerStop, widerStop, zoom } from "./zoom";

/** The buttons that zoom the screen's main board. */
export function ZoomTools() {
  const to = (stop?: number) => () => {
    if (stop) zoom.value = stop;
  };
  const [wider, closer] = [widerStop.value, closerStop.value];
  return (
    <div class="stage-zoom">
      <Tool repeats icon="zoomOut" {...texts("board.zoomOut")} onClick={!!wider && to(wider)} />
      <Tool repeats icon="zoomIn" {...texts("board.zoomIn")} onClick={!!closer && to(closer)} />
    </div>
  );
}
