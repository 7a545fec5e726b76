import { DistanceUnits } from '../../adsk/declarations';
import type { ValueInput } from '../../adsk/declarations';
import { EngineError } from '../../adsk/protocol';
import { parseUnit, TEXT_UNIT } from '../../expressions/evaluate';
import { ExpressionError, mapNames } from '../../expressions/parse';
import { Recorded, resolves } from '../entities';
import type { Model } from '../model';
import { collection, expect, object, provide, refuse } from '../objects';
import type { SimObject } from '../objects';
import { isParameter } from '../parameter-values';
import type { ParameterRecord } from '../parameter-values';
import { Design, requireParametric } from './design';

export type ValueKind = 'length' | 'angle' | 'number' | 'text';

export class Parameter extends Recorded<ParameterRecord> {
  readonly family = 'parameter';
}

export const parameterOf = (model: Model, id: string): Parameter =>
  new Parameter(model.records.get(id)?.kind === 'parameter' ? 'ModelParameter' : 'UserParameter', model, id);

resolves('parameter', (model, id) => (isParameter(model.records.get(id)) ? [parameterOf(model, id)] : []));

const userParameters = (model: Model): readonly ParameterRecord[] =>
  model.records.list('user-parameter') as ParameterRecord[];
const allParameters = (model: Model): readonly ParameterRecord[] =>
  model.derive('parameters', () => [
    ...userParameters(model),
    ...(model.records.list('parameter') as ParameterRecord[]),
  ]);

/** Fusion gives no reason for a bad expression. */
function orInvalid<T>(evaluate: () => T): T {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof ExpressionError) refuse('Invalid expression');
    throw error;
  }
}

const literal = (value: ValueInput, unit: string): string =>
  typeof value === 'string' ? value : `${Number((value / parseUnit(unit).value).toPrecision(15))} ${unit}`.trim();

export function addModelParameter(
  model: Model,
  parent: string,
  role: string,
  value: ValueInput,
  kind: ValueKind = 'length',
): string {
  const unit = { length: model.document.lengthUnit, angle: 'deg', number: '', text: TEXT_UNIT }[kind];
  let name = model.nextName('d');
  while (!model.parameters.isFreeName(name)) name = model.nextName('d');
  const record = model.add<ParameterRecord>({
    kind: 'parameter',
    parent,
    role,
    name,
    unit,
    expression: literal(value, unit),
  });
  orInvalid(() => model.parameters.of(record));
  return record.id;
}

function setExpressions(model: Model, edits: readonly (readonly [Parameter, ValueInput])[]): void {
  for (const [parameter, value] of edits) parameter.update({ expression: literal(value, parameter.record.unit) });
  const reached = new Set(edits.map(([parameter]) => parameter.record));
  for (const record of reached) {
    orInvalid(() => model.parameters.of(record));
    // A model parameter that cannot be evaluated fails its feature instead.
    for (const user of model.parameters.usersOf(record.name)) if (user.kind === 'user-parameter') reached.add(user);
  }
  model.recomputes++;
}

export function parameterList(model: Model, records: () => readonly ParameterRecord[]): SimObject {
  return collection('ParameterList', records, ({ id }) => parameterOf(model, id), {
    itemByName(name) {
      const record = model.parameters.named(name);
      return record && records().includes(record) ? parameterOf(model, record.id) : null;
    },
  });
}

provide('Parameter', Parameter).members = {
  get name() {
    return this.record.name;
  },
  set name(name) {
    const old = this.record.name;
    if (name !== old && !this.model.parameters.isFreeName(name)) refuse('param name is not valid');
    for (const user of this.model.parameters.usersOf(old)) {
      this.model.update(user, { expression: mapNames(user.expression, (used) => (used === old ? name : used)) });
    }
    this.update({ name });
  },
  get expression() {
    return this.record.expression;
  },
  set expression(expression) {
    setExpressions(this.model, [[this, expression]]);
  },
  get value() {
    const { value } = orInvalid(() => this.model.parameters.of(this.record));
    return typeof value === 'string' ? refuse('A text parameter has no numeric value') : value.value;
  },
  set value(value) {
    setExpressions(this.model, [[this, value]]);
  },
  get textValue() {
    const { value } = orInvalid(() => this.model.parameters.of(this.record));
    return typeof value === 'string' ? value : refuse('A numeric parameter has no text value');
  },
  get unit() {
    return this.record.unit;
  },
  get comment() {
    return this.record.comment ?? '';
  },
  set comment(comment) {
    this.update({ comment });
  },
  get isFavorite() {
    return this.record.favorite ?? false;
  },
  set isFavorite(favorite) {
    this.update({ favorite });
  },
  get dependentParameters() {
    const { model, record } = this;
    return parameterList(model, () =>
      model.derive(`users of ${record.name}`, () => model.parameters.usersOf(record.name)),
    );
  },
  get entityToken() {
    return this.token;
  },
};

provide('UserParameter', Parameter).members = {
  deleteMe() {
    if (this.model.parameters.usersOf(this.record.name).length > 0) return false;
    this.model.records.remove(this.id);
    return true;
  },
};

provide('ModelParameter', Parameter).members = {
  get role() {
    return this.record.role ?? '';
  },
};

const DISPLAY_UNITS = ['mm', 'cm', 'm', 'in', 'ft', 'yd', 'micron', 'hm', 'mi', 'mil', 'nauticalMile'];

function unitsManager(model: Model): SimObject {
  return object('FusionUnitsManager', {
    get defaultLengthUnits() {
      return model.document.lengthUnit;
    },
    get distanceDisplayUnits(): DistanceUnits {
      return DistanceUnits.MillimeterDistanceUnits + DISPLAY_UNITS.indexOf(model.document.lengthUnit);
    },
    set distanceDisplayUnits(units) {
      model.update(model.document, { lengthUnit: DISPLAY_UNITS[units] ?? refuse('invalid units', 6) });
    },
    evaluateExpression(expression, unit = model.document.lengthUnit) {
      const { value } = orInvalid(() => model.parameters.evaluate(expression, unit));
      return typeof value === 'string' ? refuse('Invalid expression') : value.value;
    },
    isValidExpression(expression, unit) {
      try {
        return !!model.parameters.evaluate(expression, unit);
      } catch (error) {
        if (error instanceof ExpressionError) return false;
        throw error;
      }
    },
  });
}

provide('Design', Design).members = {
  get unitsManager() {
    return unitsManager(this.model);
  },
  get fusionUnitsManager() {
    return unitsManager(this.model);
  },
  get allParameters() {
    requireParametric(this.model);
    return parameterList(this.model, () => allParameters(this.model));
  },
  get userParameters() {
    const { model } = this;
    requireParametric(model);
    return collection(
      'UserParameters',
      () => userParameters(model),
      ({ id }) => parameterOf(model, id),
      {
        itemByName(name) {
          const record = model.parameters.named(name);
          return record?.kind === 'user-parameter' ? parameterOf(model, record.id) : null;
        },
        add(name, value, unit, comment) {
          if (!model.parameters.isFreeName(name)) refuse('param name is not valid');
          const expression = orInvalid(() => literal(value, unit));
          const record = model.add<ParameterRecord>({ kind: 'user-parameter', name, expression, unit, comment });
          orInvalid(() => model.parameters.of(record));
          return parameterOf(model, record.id);
        },
      },
    );
  },
  modifyParameters(parameters, values) {
    const { model } = this;
    const edits = parameters.map(
      (parameter, i) => [expect(parameter, Parameter), values[i] ?? refuse('invalid argument values')] as const,
    );
    const kept = model.records.changes.length;
    try {
      setExpressions(model, edits);
      return true;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      model.records.revert(kept);
      return false;
    }
  },
};
