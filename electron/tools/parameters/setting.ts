import { attempt, callEach, readAll } from '../../adsk';
import type { Parameter, Row } from '../../adsk';
import { isParameterName, TEXT_UNIT } from '../../expressions/evaluate';
import { inOrderOfUse } from '../../expressions/order';
import { namesIn } from '../../expressions/parse';
import { sameDimension, unitFor, UNITS } from '../../expressions/units';
import { consequencesOfSetting, expressionFor, fail, judgeBreakage, parametric, withUnit } from '../kit';
import type { Consequences, Fields, ToolContext } from '../kit';

export const MOST_PARAMETERS = 2000;
const MOST_NOTES = 40;

export interface Setting {
  name: string;
  expression: number | string;
  unit?: string;
  comment?: string;
  favorite?: boolean;
  /** Where it was read, in a file. */
  row?: number;
}

const CURRENT = { expression: true, unit: true, comment: true, isFavorite: true } as const;

interface Edit {
  setting: Setting;
  current: Row<Parameter, typeof CURRENT>;
  expression: string;
}

const placeOf = ({ name, row }: Setting): string => (row === undefined ? name : `Row ${row} (${name})`);
const written = (given: number | string, unit: string): string => withUnit(given, unit === TEXT_UNIT ? '' : unit);
const compact = (expression: string): string => expression.replaceAll(/('[^']*')|\s+/g, '$1');

/** The unit that an expression is written in, or else the usual one for what it measures. */
function unitOf(setting: Setting, { values, design }: ToolContext): string {
  const { expression } = setting;
  if (typeof expression === 'number') return 'mm';
  const value = values.interpret(expression, placeOf(setting));
  if (typeof value === 'string') return TEXT_UNIT;
  const usual = unitFor(value.dimension);
  const fits = (unit: string): boolean => {
    const dimension = UNITS.get(unit)?.dimension;
    return !!dimension && sameDimension(dimension, value.dimension);
  };
  const names = namesIn(expression).filter((name) => name !== 'min' || !/min\s*\(/.test(expression));
  const inherited = (): string[] => names.flatMap((name) => design.allParameters.itemByName(name)?.unit ?? []);
  return usual && (names.find(fits) ?? inherited().find(fits) ?? usual);
}

function add(setting: Setting, context: ToolContext): string {
  const { name, comment = '', favorite } = setting;
  const unit = setting.unit ?? unitOf(setting, context);
  const expression = written(setting.expression, unit);
  const added = attempt(() => context.design.userParameters.add(name, expression, unit, comment));
  if (!added && !isParameterName(name)) {
    fail(
      'invalid_arguments',
      `${placeOf(setting)}: Fusion does not take "${name}" as a parameter name.`,
      'Use letters, digits and "_", start with a letter, and avoid units and functions such as W, H, R, T, mm and min.',
    );
  }
  if (!added && unit !== TEXT_UNIT && !context.design.unitsManager.isValidExpression('1', unit))
    fail(
      'invalid_arguments',
      `${placeOf(setting)}: "${unit}" is not a unit.`,
      'Use one such as mm, in, deg or Text, or none.',
    );
  if (!added) return context.values.reject(expression, unit, placeOf(setting));
  if (favorite) added.isFavorite = true;
  return `New parameter ${name} = ${expression}`;
}

/** Adds each parameter after those that it names. */
function addAll(settings: readonly Setting[], context: ToolContext): string[] {
  const byName = new Map(settings.map((setting) => [setting.name, setting]));
  const { order, circular } = inOrderOfUse(settings, ({ expression }) =>
    namesIn(String(expression)).flatMap((name) => (UNITS.has(name) ? [] : (byName.get(name) ?? []))),
  );
  if (circular)
    fail('invalid_arguments', `${placeOf(circular)}: it refers back to itself.`, 'Give one in the loop a value.');
  return order.map((setting) => add(setting, context));
}

const newExpression = ({ expression, unit: given }: Setting, unit: string): string =>
  given === undefined ? expressionFor(expression, unit) : written(expression, given);

/** A parameter keeps its unit, in which "1 / 2" or "width + 1" would mean something else than in the one given. */
function requireSameMeaning({ setting, current, expression }: Edit, { design }: ToolContext): void {
  const { unit = current.unit } = setting;
  if (unit === current.unit) return;
  const [meant, read] = [unit, current.unit].map((each) =>
    attempt(() => design.unitsManager.evaluateExpression(expression, each)),
  );
  if (read === undefined || (meant !== undefined && Math.abs(meant - read) <= 1e-9 * Math.abs(read))) return;
  fail(
    'invalid_arguments',
    `${placeOf(setting)}: the parameter is in ${current.unit || 'no unit'}, where "${expression}" does not mean what it does in ${unit || 'no unit'}.`,
    'Write a unit after each number.',
  );
}

function assign(edits: readonly Edit[], { design, values }: ToolContext): void {
  const [parameters, expressions] = [edits.map(({ current }) => current.ref), edits.map((edit) => edit.expression)];
  if (edits.length > 1 && attempt(() => design.modifyParameters(parameters, expressions))) return;
  // Fusion does not say which of many it refused. Setting them one by one finds it.
  for (const { setting, current, expression } of edits) {
    if (attempt(() => (current.ref.expression = expression)) === undefined)
      values.reject(expression, current.unit, placeOf(setting));
  }
}

function apply(edits: readonly Edit[], context: ToolContext): Consequences {
  const reverse = edits.map((edit) => ({ ...edit, expression: edit.current.expression }));
  return consequencesOfSetting(
    edits.map(({ current }) => current.ref),
    { set: () => assign(edits, context), takeBack: () => assign(reverse, context) },
    context,
  );
}

function annotate({ setting: { name, comment, favorite }, current }: Edit): string | undefined {
  const commented = comment !== undefined && comment.trim() !== current.comment.trim();
  const marked = favorite !== undefined && favorite !== current.isFavorite;
  if (commented) current.ref.comment = comment;
  if (marked) current.ref.isFavorite = favorite;
  return commented || marked ? `${name}: ${commented ? 'comment' : 'favourite'} changed` : undefined;
}

function requireDistinct(settings: readonly Setting[]): void {
  const seen = new Map<string, Setting>();
  for (const setting of settings) {
    const earlier = seen.get(setting.name);
    if (earlier) {
      const where = earlier.row === undefined ? '' : `, first in row ${earlier.row}`;
      fail('invalid_arguments', `${placeOf(setting)}: the name is given twice${where}.`, 'Keep one of them.');
    }
    seen.set(setting.name, setting);
  }
}

/** Adds and sets parameters, in any order and in one recompute. `outcome` has what broke and the bodies that changed. */
export function setParameters(
  settings: readonly Setting[],
  allowBroken: boolean | undefined,
  context: ToolContext,
): { created: number; updated: number; outcome: Fields } {
  requireDistinct(settings);
  const { allParameters } = parametric(context, 'parameters');
  const found = callEach(
    'ParameterList',
    'itemByName',
    settings.map(({ name }) => [allParameters, name]),
  );
  const known = settings.filter((_, i) => found[i]);
  const existing = readAll(
    found.filter((parameter) => parameter !== null),
    CURRENT,
  ).flatMap((current, i): Edit[] => {
    const setting = known[i];
    return setting ? [{ setting, current, expression: newExpression(setting, current.unit) }] : [];
  });
  const added = addAll(
    settings.filter((_, i) => !found[i]),
    context,
  );
  for (const edit of existing) requireSameMeaning(edit, context);
  const differs = ({ current, expression }: Edit): boolean =>
    compact(expression) !== compact(written(current.expression, current.unit));
  const updated = existing.flatMap((edit) => {
    const note = annotate(edit);
    return differs(edit) ? `${edit.setting.name}: ${edit.current.expression} → ${edit.expression}` : (note ?? []);
  });
  const notes = [...updated, ...added];
  context.effects.notes.push(...notes.slice(0, MOST_NOTES));
  if (notes.length > MOST_NOTES) context.effects.notes.push(`And ${notes.length - MOST_NOTES} more parameters`);
  const edits = existing.filter(differs);
  const outcome = edits.length > 0 ? judgeBreakage(context, allowBroken, apply(edits, context)) : {};
  return { created: added.length, updated: updated.length, outcome: { changed: notes.length > 0, ...outcome } };
}
