import { field, type Field, type JsonSchema } from '@game/kernel/engine';
import type { RuleChanges } from './rule-set.ts';
import { schemaFor } from './schema.ts';

/** At any depth a field may be left out, or be `null` to remove it. A list is replaced whole. */
function loosened(schema: JsonSchema): JsonSchema {
  const { properties, additionalProperties: values } = schema;
  const change = ({ description, ...inner }: JsonSchema): JsonSchema => ({
    description,
    anyOf: [loosened(inner), { type: 'null' }],
  });
  return {
    ...schema,
    required: undefined,
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, change(each)])),
    additionalProperties: values && change(values),
  };
}

/** Passes changes through as they are: they can be checked only once they are laid over a rule set. */
export const ruleChangesField = field.withSchema(field.json(), (writer) => ({
  ...loosened(writer.of(schemaFor({}, []))),
  description: 'Any fields of a rule set. They override whichever one is played.',
})) as Field<RuleChanges, RuleChanges>;
