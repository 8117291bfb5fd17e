import { type GridBoard, isGrid, type Point, stateOf } from "../../engine/boards.ts";
import { type Gesture, isWithinTap } from "../board/gesture.ts";
import type { Lab } from "../state/lab.ts";
import type { Brush, Editor } from "./brush.ts";
import { endsOf } from "./ends.ts";
import { statesUnder, trailBetween, trailOf } from "./shapes.ts";

export function rareBrushesOf({ kind, tools }: Lab): Brush[] {
  return (tools.unfolded.value && kind.value?.editor?.rareBrushes?.()) || [];
}

export function brushesOf(lab: Lab): Brush[] {
  return [...(lab.kind.value?.editor?.brushes ?? []), ...rareBrushesOf(lab)];
}

export function brushInHand(lab: Lab): Brush | undefined {
  const brushes = brushesOf(lab);
  const name = lab.tools.brush.value;
  return name === "pan" ? undefined : (brushes.find((brush) => brush.name === name) ?? brushes[0]);
}

export function levelOf(lab: Lab, brush: Brush): number {
  return lab.tools.levels.value[brush.name] ?? brush.levels?.initial ?? 0;
}

/** A press on a mark picks it up, and a board that lacks an end takes that first. */
function markAt(lab: Lab, board: GridBoard, editor: Editor, [x, y]: Point, scale: number): [Brush?, Point?] {
  const { start, goals } = endsOf(board, lab.options.peek());
  const reach = Math.max(0.5, 7 / scale);
  const isPressed = (mark: Point): boolean =>
    Math.max(Math.abs(mark[0] + 0.5 - x), Math.abs(mark[1] + 0.5 - y)) < reach;
  const named = (name: string): Brush | undefined => editor.brushes.find((brush) => brush.name === name);
  if (!start) return [named("start")];
  if (isPressed(start)) return [named("start"), start];
  if (goals.length === 0 && !editor.needsNoGoal?.(board, lab.options.peek())) return [named("goal")];
  const goal = goals.find(isPressed);
  return goal ? [named("goal"), goal] : [];
}

function differs(one: GridBoard, other: GridBoard): boolean {
  return Object.keys({ ...one, ...other }).some((name) => {
    const [field, otherField] = [one, other].map((board) => Reflect.get(board, name));
    if (field === otherField) return false;
    if (!(field instanceof Uint8Array && otherField))
      return JSON.stringify(field) !== JSON.stringify(otherField);
    for (let index = 0; index < field.length; index++) if (field[index] !== otherField[index]) return true;
    return false;
  });
}

/** Paints with the brush in hand, or drags a mark. The other button takes the kind's second brush. */
export function editGesture(lab: Lab): Gesture {
  return ({ at, scale, secondary, finger }) => {
    const board = lab.board.peek();
    const editor = lab.kind.peek()?.editor;
    const before = board && (editor?.canvas?.of(board, lab.options.peek()) ?? board);
    if (!before || !isGrid(before) || !editor) return undefined;
    const [markBrush, mark] = secondary ? [] : markAt(lab, before, editor, at, scale);
    const brush = markBrush ?? (secondary ? editor.brushes[1] : brushInHand(lab));
    if (!brush) return undefined;

    const shape = brush.single ? "free" : lab.tools.shape.peek();
    // Thin walls lie between the cells, so shapes of them run from corner to corner.
    const anchor = ([x, y]: Point): Point =>
      before.sides ? [Math.round(x), Math.round(y)] : [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
    const cancel = lab.bookmark();
    let trail = [at];
    let latest = before;
    const paint = (): void => {
      const states = brush.single
        ? [
            ...(mark ? [stateOf(mark, before.width)] : []),
            ...trail.flatMap((place) => statesUnder([place], 1, before)),
          ]
        : statesUnder(trail, lab.tools.size.peek(), before);
      const painted = brush.paint(before, { states, trail, level: levelOf(lab, brush) });
      if (!differs(painted, latest)) return;
      lab.edit(editor.canvas?.read(painted, board) ?? painted, {
        continues: latest !== before,
        replaces: brush.replaces && [brush.replaces],
      });
      latest = painted;
    };
    // Until a brush is chosen, a finger's tap only inspects.
    let mayBeTap = finger && !brush.single && lab.tools.brush.peek() === "";
    if (!mark && !mayBeTap && (shape === "free" || !before.sides)) paint();
    return {
      grabs: mark !== undefined,
      move(places) {
        mayBeTap &&= isWithinTap(at, places.at(-1)!, scale);
        if (mayBeTap) return;
        if (shape !== "free")
          trail = trailOf(shape, anchor(at), anchor(places.at(-1)!)).slice(before.sides ? 1 : 0);
        else for (const place of places) trail = trail.concat(trailBetween(trail.at(-1)!, place));
        paint();
      },
      cancel,
    };
  };
}
