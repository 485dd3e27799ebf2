import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { ROUTES } from '../../src/demo/stand-in/rest/rest.ts';

/** Holds the stand-in's requests to Discord's OpenAPI schema, if there is a file of it. */
export function loadSchemaCheck(file = process.env.DISCORD_OPENAPI) {
  if (!file) return undefined;
  const spec = JSON.parse(readFileSync(file, 'utf8'));
  // The file says integer, but Discord documents and accepts a string.
  spec.components.schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions = {
    type: ['string', 'null'],
  };
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema(spec, 'discord');

  const validatorFor = ({ path, method }) => {
    const steps = [path, method.toLowerCase(), 'requestBody', 'content', 'application/json'];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
    return ajv.getSchema(`discord#/paths/${pointer}/schema`);
  };

  // Compiled now, because the first interaction has no time to spare for it.
  const validators = new Map(ROUTES.map((route) => [route, validatorFor(route)]));

  return (route, body) => {
    const validate = validators.get(route);
    if (!validate || validate(body)) return [];
    return [`Discord's schema: ${ajv.errorsText(validate.errors)}`];
  };
}
