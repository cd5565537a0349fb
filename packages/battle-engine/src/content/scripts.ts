// Looking through effects at any depth.
import type { Expression, Script } from '@game/kernel/engine';

type Params = Script['steps'][number]['params'];

export function isExpression(value: unknown): value is Expression {
  return typeof (value as Partial<Expression> | undefined)?.evaluate === 'function';
}

export function namesTarget(source: string): boolean {
  return /(?<![\w.'])target\b/.test(source);
}

/** The first effect that fits, outer ones first. What a grant gives is not searched. */
export function findEffect(script: unknown, fits: (params: Params) => boolean): Params | undefined {
  for (const { params } of (script as Partial<Script> | undefined)?.steps ?? []) {
    if (fits(params)) return params;
    if (params.type === 'grant') continue;
    const options = params.type === 'choose' ? (params.options as Params[]) : [];
    for (const inner of [
      params.effects,
      params.otherwise,
      ...options.map(({ effects }) => effects),
    ]) {
      const found = findEffect(inner, fits);
      if (found) return found;
    }
  }
  return undefined;
}

/** Whether an effect that comes later is for the target chosen now. */
export function aimsLater(script: Script): boolean {
  const aims = ({ target }: Params): boolean =>
    target === 'opponent' || (isExpression(target) && namesTarget(target.source));
  return Boolean(
    findEffect(
      script,
      ({ type, effects }) => type === 'after' && Boolean(findEffect(effects, aims)),
    ),
  );
}
