import { useSignal } from "@preact/signals";
import { Maximize, ZoomIn } from "lucide-preact";
import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GraphBoard, Point } from "../../engine/boards.ts";
import { Painter } from "../../render/canvas.ts";
import { place, wholeBoard } from "../../render/view.ts";
import type { Locate } from "../../ui/board/annotation.ts";
import { Annotations } from "../../ui/board/Annotations.tsx";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import type { Box } from "./geometry.ts";
import { type Layout, mostDrawn } from "./layout.ts";
import { graphPicture, type Marks } from "./picture.ts";

/** Between the graph's plane and the element that shows it. */
export interface Plane {
  styleOf(box: Box): CSSProperties;
  pointAt(event: MouseEvent): Point;
}

interface Props {
  board: GraphBoard;
  layout: Layout;
  marks: Marks;
  /** The controls that lie over the picture. */
  children(plane: Plane): ComponentChildren;
}

/** In CSS pixels to a unit. A graph fits its view; where its names are then too small, it can be zoomed and scrolled. */
const scales = { least: 2, legible: 19, tappable: 34, most: 64 };

export function GraphView({ board, layout, marks, children }: Props): JSX.Element {
  const palette = useLab().palette.value;
  const isZoomed = useSignal(false);
  const [view, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const room = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    // The parent, whose size no scroll bar changes.
    const observer = new ResizeObserver(
      ([{ contentRect }]) => (room.value = { width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(view.current!.parentElement!);
    return () => observer.disconnect();
  }, []);

  const { frame } = layout;
  const fit = Math.min(room.value.width / frame.width, room.value.height / frame.height, scales.most);
  const canZoom = fit > 0 && fit < scales.legible;
  const wanted = Math.max(fit, canZoom && isZoomed.value ? scales.tappable : scales.least);
  const size = { width: Math.floor(frame.width * wanted), height: Math.floor(frame.height * wanted) };
  useLayoutEffect(() =>
    new Painter(canvas.current!).paint(graphPicture(board, layout, marks), wholeBoard, size, palette),
  );
  useLayoutEffect(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = view.current!;
    view.current!.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
  }, [isZoomed.value]);

  const { left, top, scale } = place(wholeBoard, frame, size, devicePixelRatio);
  const plane: Plane = {
    styleOf: ({ x, y, width, height }) => ({
      left: `${left + (x - frame.left) * scale}px`,
      top: `${top + (y - frame.top) * scale}px`,
      width: `${width * scale}px`,
      height: `${height * scale}px`,
    }),
    pointAt({ clientX, clientY }) {
      const corner = canvas.current!.getBoundingClientRect();
      return [
        frame.left + (clientX - corner.x - left) / scale,
        frame.top + (clientY - corner.y - top) / scale,
      ];
    },
  };
  const locate: Locate = (node) => {
    const box = layout.nodes.at(node);
    if (!box) return undefined;
    const [x, y] = [left + (box.x - frame.left) * scale, top + (box.y - frame.top) * scale];
    return { x, y, radius: (box.height * scale) / 2 + 1, halfWidth: (box.width * scale) / 2 + 1 };
  };
  return (
    <div class="graph-room">
      <div class="graph-view" ref={view}>
        <div
          class="graph-plane"
          role="group"
          aria-label={`Graph of ${sayCounts(board)}`}
          style={{ width: `${size.width}px`, height: `${size.height}px` }}
        >
          <canvas ref={canvas} aria-hidden />
          <Annotations locate={locate} />
          {children(plane)}
        </div>
      </div>
      {canZoom && (
        <IconButton
          label={isZoomed.value ? "Fit" : "Zoom in"}
          icon={isZoomed.value ? Maximize : ZoomIn}
          onClick={() => (isZoomed.value = !isZoomed.value)}
        />
      )}
    </div>
  );
}

const sayCounts = ({ nodes, from }: GraphBoard): string =>
  `${counted(nodes.length, "node")} and ${counted(from.length, "edge")}`;

export function TooLarge({ board }: { board: GraphBoard }): JSX.Element {
  return (
    <p class="graph-too-large muted">
      This graph has {sayCounts(board)}. It is solved all the same, but only one of up to{" "}
      {formatNumber(mostDrawn.nodes)} nodes and {formatNumber(mostDrawn.edges)} edges is drawn.
    </p>
  );
}
