import { writeFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import type { Box } from '../../adsk';
import { resized, sizeWithin, tiled } from '../../geometry/pictures';
import type { Picture } from '../../geometry/pictures';
import { boxUnion } from '../../geometry/vectors';
import { filePath, lazy, z } from '../kit';
import type { EngineToolDefinition, Job, ToolContext } from '../kit';
import { applyMarks, readMarks } from './marks';
import type { Marking } from './marks';
import { captions, images, pixels, requireEnding, shoot, showInline, viewpoint } from './shots';
import type { Shot } from './shots';
import { boxOf, staged, visibleBodies } from './subjects';

const gifs = lazy(() => import('../../formats/gif'));

export const MOST_FRAMES = 240;
const CONTACT_PRINTS = 6;
const CONTACT_SIZE = { width: 400, height: 400 };

export const filmChoice = {
  path: filePath.describe('A .gif, or a .png for numbered frames alone'),
  png_frames: z.boolean().optional().describe('Keep numbered PNG files beside the GIF'),
  view: viewpoint.default('iso'),
  width: pixels(1920).default(640),
  height: pixels(1920).default(480),
  captions: z.boolean().default(true),
};
type Choice = z.output<z.ZodObject<typeof filmChoice>>;

export interface Frame extends Marking, Partial<Pick<Shot, 'view' | 'turn'>> {
  caption?: string;
  /** Changes the design for this frame. An abort takes it back, after what this returns has run. */
  stage?: () => (() => void) | void;
  /** The camera leaves room for the design as it is in this frame. */
  isKey: boolean;
  delayMs: number;
}

function pathsOf({ path, png_frames }: Choice, count: number): { gif?: string; pngs: string[] } {
  const gif = requireEnding(path, '.gif', '.png') === '.gif' ? path : undefined;
  const { dir, name } = parse(path);
  const numbered = (i: number): string =>
    format({ dir, name: `${name}-${String(i + 1).padStart(3, '0')}`, ext: '.png' });
  return { gif, pngs: Array.from({ length: png_frames || !gif ? count : 0 }, (_, i) => numbered(i)) };
}

function claimFilm(choice: Choice, count: number, { files }: ToolContext): undefined {
  const { gif, pngs } = pathsOf(choice, count);
  for (const path of gif ? [gif, ...pngs] : pngs) files.output(path);
}

/**
 * Takes one frame in each hold, and puts everything back within it. So between frames the person has their own design
 * and camera, and a cancel or a crash has nothing to undo.
 */
function* film(choice: Choice, frames: readonly Frame[], context: ToolContext): Job {
  const { files } = context;
  const within = <T>({ stage }: Frame, work: () => T): T =>
    stage
      ? staged(context, () => {
          const putBack = stage();
          try {
            return work();
          } finally {
            putBack?.();
          }
        })
      : work();
  const keys = frames.filter(({ isKey, view = choice.view }) => isKey && view !== 'current');
  const steps = keys.length + frames.length;
  const boxes: Box[] = [];
  for (const [i, key] of keys.entries()) {
    const box = within(key, () => boxOf(visibleBodies(context, true) ?? []));
    if (box) boxes.push(box);
    yield { message: 'Finding the framing', done: (i + 1) / steps };
  }
  const subject = boxes[0] && { box: boxUnion(boxes), allRound: frames.some(({ turn }) => turn) };

  const paths = pathsOf(choice, frames.length);
  const gif = new gifs.value.Gif();
  const printed = Array.from({ length: CONTACT_PRINTS }, (_, i) =>
    Math.round((i * (frames.length - 1)) / (CONTACT_PRINTS - 1)),
  );
  const prints: Picture[] = [];
  for (const [i, frame] of frames.entries()) {
    if (i > 0) yield { message: `Frame ${i + 1} of ${frames.length}`, done: (keys.length + i) / steps };
    const picture = within(frame, () => {
      const marks = readMarks(frame, context);
      const { picture, view } = shoot(
        { ...choice, view: frame.view ?? choice.view, turn: frame.turn, subject },
        context,
      );
      if (marks) captions.value.writeLabels(picture, applyMarks(picture, view, marks).labels);
      return picture;
    });
    if (choice.captions && frame.caption) captions.value.caption(picture, frame.caption);
    const png = paths.pngs[i];
    if (png) writeFileSync(files.output(png).staged, images.value.encodePng(picture));
    if (paths.gif) gif.add(picture, frame.delayMs);
    if (printed.includes(i)) prints.push(resized(picture, sizeWithin(picture, CONTACT_SIZE)));
  }
  const kept = paths.gif === undefined ? undefined : files.output(paths.gif);
  const bytes = kept && gif.finish();
  if (kept && bytes) writeFileSync(kept.staged, bytes);
  const [first, last] = [paths.pngs[0], paths.pngs.at(-1)].map((path) => path && files.output(path).destination);
  return {
    frames: frames.length,
    path: kept?.destination,
    bytes: bytes?.length,
    first_png: first,
    last_png: last,
    ...showInline(tiled(prints, prints.length === 4 ? 2 : Math.min(3, prints.length)), context),
  };
}

interface Filming<Args> extends Pick<EngineToolDefinition, 'needs' | 'runs' | 'loads'> {
  risk: 'write';
  assess: (choice: Args, context: ToolContext) => undefined;
  run: (choice: Args, context: ToolContext) => Job;
}

/** All of a tool's definition that follows from its frames. */
export const filming = <Args extends Choice>(
  framesOf: (choice: Args, context: ToolContext) => Frame[],
): Filming<Args> => ({
  risk: 'write',
  needs: 'viewport',
  runs: 'output',
  loads: [images, captions, gifs],
  assess: (choice, context) => claimFilm(choice, framesOf(choice, context).length, context),
  *run(choice, context) {
    return yield* film(choice, framesOf(choice, context), context);
  },
});
