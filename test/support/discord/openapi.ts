import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

interface Operation {
  parameters?: { name: string }[];
  requestBody?: unknown;
}

interface Spec {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: { ApplicationCommandUpdateRequest: { properties: Record<string, object> } } };
}

/** Gives the ways in which a request departs from Discord's OpenAPI description. */
export type SpecCheck = (method: string, template: string, query: string, body: unknown) => string[];

const loaded = new Map<string, SpecCheck>();

export function loadSpec(file: string): SpecCheck {
  const check = loaded.get(file) ?? compile(file);
  loaded.set(file, check);
  return check;
}

function compile(file: string): SpecCheck {
  const spec: Spec = JSON.parse(readFileSync(file, 'utf8'));
  // The file types this as an integer, where Discord's docs ask for a string.
  spec.components.schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions = {
    type: ['string', 'null'],
  };
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    validateFormats: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema(spec, 'discord');

  const validatorOf = (method: string, template: string) => {
    const steps = ['paths', template, method, 'requestBody', 'content', 'application/json', 'schema'];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
    return ajv.getSchema(`discord#/${pointer}`);
  };
  // Compiled now, because the first interaction has only three seconds.
  validatorOf('post', '/interactions/{interaction_id}/{interaction_token}/callback');

  return (method, template, query, body) => {
    const operation = spec.paths[template]?.[method.toLowerCase()];
    if (!operation) return [`OpenAPI: there is no ${method} ${template}`];
    const problems = [...new URLSearchParams(query).keys()]
      .filter((name) => !operation.parameters?.some((parameter) => parameter.name === name))
      .map((name) => `OpenAPI: unknown query parameter ${name}`);
    if (!operation.requestBody) return problems;
    const validate = validatorOf(method.toLowerCase(), template);
    if (validate?.(body)) return problems;
    // A union reports every branch. The deepest path is the one that the sender meant.
    const errors = (validate?.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    return [...problems, `OpenAPI: ${ajv.errorsText(errors.slice(0, 3))}`];
  };
}
