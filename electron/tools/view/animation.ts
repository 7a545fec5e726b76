import { attempt, read } from '../../adsk';
import { parseUnit, TEXT_UNIT } from '../../expressions/evaluate';
import { defineTool, expressionFor, fail, label, numberOrExpression, withUnit, z } from '../kit';
import type { ToolContext } from '../kit';
import { filmChoice, filming, MOST_FRAMES } from './films';
import type { Frame } from './films';
import { findParameter, stageParameter } from './parameter-staging';

const input = {
  parameter: label.optional().describe('Leave it out for a turntable'),
  from: numberOrExpression.optional().describe('Its present value without it'),
  to: numberOrExpression.optional(),
  whole_numbers: z.boolean().optional().describe('Round each value, as for a count'),
  and_back: z.boolean().optional().describe('Return to the start, so that the loop does not jump'),
  orbit: z.number().min(-3600).max(3600).default(0).describe('Degrees that the camera turns meanwhile'),
  frames: z.int().min(2).max(MOST_FRAMES).default(24),
  fps: z.number().min(0.2).max(50).default(12),
  ...filmChoice,
};
type Choice = z.output<z.ZodObject<typeof input>>;

/** The expression of each frame, in the parameter's own unit. */
function expressionsOf(name: string, choice: Choice, context: ToolContext): string[] {
  const { unit, expression } = read(findParameter(name, context), { unit: true, expression: true });
  if (unit === TEXT_UNIT) fail('invalid_arguments', `${name} is a text.`, 'Use the stages of fusion_capture_sequence.');
  const valueOf = (given: number | string, what: string): number => {
    const written = expressionFor(given, unit);
    const value = attempt(() => context.design.unitsManager.evaluateExpression(written, unit));
    return (value ?? context.values.reject(written, unit, what)) / parseUnit(unit).value;
  };
  const from = valueOf(choice.from ?? expression, 'from');
  const to = valueOf(
    choice.to ?? fail('invalid_arguments', 'to is required.', `Give the value that ${name} ends at.`),
    'to',
  );
  const { frames, and_back, whole_numbers } = choice;
  const turning = and_back ? Math.floor(frames / 2) : frames - 1;
  return Array.from({ length: frames }, (_, i) => {
    const value = from + (to - from) * (i <= turning ? i / turning : (frames - i) / (frames - turning));
    return withUnit(whole_numbers ? Math.round(value) : Number(value.toPrecision(6)), unit);
  });
}

function framesOf(choice: Choice, context: ToolContext): Frame[] {
  const { parameter: name, frames, orbit } = choice;
  if (name === undefined && (orbit === 0 || (choice.from ?? choice.to) !== undefined))
    fail('invalid_arguments', 'Give parameter and to, or orbit alone.', 'orbit 360 makes a turntable.');
  const expressions = name === undefined ? [] : expressionsOf(name, choice, context);
  // After whole turns the last frame would repeat the first.
  const step = (orbit * Math.PI) / 180 / (orbit % 360 === 0 ? frames : frames - 1);
  const keys = name === undefined ? [0] : [0, Math.floor(frames / 4), Math.floor(frames / 2), frames - 1];
  return Array.from({ length: frames }, (_, i) => ({
    caption: name && `${name} = ${expressions[i]}`,
    stage: name === undefined ? undefined : () => stageParameter(name, expressions[i] ?? '', context),
    turn: step * i,
    isKey: keys.includes(i),
    delayMs: 1000 / choice.fps,
  }));
}

export const captureParameterAnimation = defineTool({
  name: 'fusion_capture_parameter_animation',
  description:
    'Film a parameter going from one value to another, or a turntable, as a GIF or PNG frames. The design is left as it was.',
  keywords: 'animate movie video sweep spin morph',
  input,
  ...filming(framesOf),
});
