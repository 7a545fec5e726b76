import { evaluate, isParameterName } from '../expressions/evaluate';
import type { Value } from '../expressions/evaluate';
import { inOrderOfUse } from '../expressions/order';
import { ExpressionError, namesIn } from '../expressions/parse';
import type { Change, DataRecord } from './records';

/** A user parameter or, with a parent, a model parameter. */
export interface ParameterRecord extends DataRecord {
  kind: 'parameter' | 'user-parameter';
  name: string;
  expression: string;
  unit: string;
  comment?: string;
  favorite?: boolean;
  role?: string;
}

export interface Evaluated {
  value: Value;
  /** The ids of the parameters that the value rests on, its own included. */
  uses: Set<string>;
}

export const isParameter = (record: DataRecord | undefined): record is ParameterRecord =>
  record?.kind === 'parameter' || record?.kind === 'user-parameter';

/** Evaluates a document's parameters on demand. */
export class ParameterValues {
  private readonly byName = new Map<string, ParameterRecord>();
  private readonly users = new Map<string, Set<ParameterRecord>>();
  private readonly values = new Map<string, Evaluated>();

  note({ before, after }: Change): void {
    if (isParameter(before)) {
      this.byName.delete(before.name);
      for (const name of namesIn(before.expression)) this.users.get(name)?.delete(before);
      const stale = [before];
      // Nothing that rests on a parameter without a value has one.
      for (const { id, name } of stale)
        if (this.values.delete(id)) for (const user of this.users.get(name) ?? []) stale.push(user);
    }
    if (isParameter(after)) {
      this.byName.set(after.name, after);
      for (const name of namesIn(after.expression))
        this.users.set(name, (this.users.get(name) ?? new Set()).add(after));
    }
  }

  /** The parameters whose expressions have this name in them, oldest first. */
  usersOf(name: string): ParameterRecord[] {
    return [...(this.users.get(name) ?? [])].sort((a, b) => a.order - b.order);
  }

  named(name: string): ParameterRecord | undefined {
    return this.byName.get(name);
  }

  isFreeName(name: string): boolean {
    return isParameterName(name) && !this.byName.has(name);
  }

  of(parameter: ParameterRecord): Evaluated {
    const known = this.values.get(parameter.id);
    if (known) return known;
    const { order, circular } = inOrderOfUse([parameter], ({ expression }) =>
      namesIn(expression).flatMap((name) => {
        const used = this.byName.get(name);
        return used && !this.values.has(used.id) ? [used] : [];
      }),
    );
    if (circular) throw new ExpressionError(`"${circular.name}" depends on itself`);
    for (const { id, expression, unit } of order) {
      const evaluated = this.evaluate(expression, unit);
      evaluated.uses.add(id);
      this.values.set(id, evaluated);
    }
    return this.of(parameter);
  }

  evaluate(expression: string, unit: string): Evaluated {
    const uses = new Set<string>();
    const value = evaluate(expression, unit, (name) => {
      const parameter = this.byName.get(name);
      const evaluated = parameter && this.of(parameter);
      for (const id of evaluated?.uses ?? []) uses.add(id);
      return evaluated?.value;
    });
    return { value, uses };
  }
}
