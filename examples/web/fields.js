// The fields of a setting, made from its JSON Schema and its default.

import { make } from "./elements.js";
import { nameOf, words } from "./words.js";

/**
 * @typedef {{element: HTMLElement, read: () => unknown}} Field
 * @typedef {{schema: any, definitions: Record<string, any>, value: any, name: string}} Spec
 *   `name` is the path of the value, such as `dice.sides`.
 */

/**
 * @param {Spec} spec
 * @returns {Field}
 */
export function fieldFor(spec) {
  const { value, name } = spec;
  const forms = formsOf(spec.schema, spec.definitions);
  const keywords = forms.flatMap((it) => it.enum ?? (it.const === undefined ? [] : [it.const]));
  const isOptional = forms.some(({ type }) => type === "null");
  const type = Array.isArray(value) ? "array" : typeof value === "number" ? "integer" : value === null ? "" : typeof value;
  const fits = (/** @type {any} */ it) => it.type === type && (it.required ?? []).every((/** @type {string} */ key) => key in value);
  const schema = forms.find(fits) ?? forms[0];
  if (keywords.includes(value) || (keywords.length > 0 && value === undefined)) {
    return list(name, keywords, value, forms.some((it) => it.type === "object"));
  }
  if (schema.type === "object" && schema.properties) return group({ ...spec, schema });
  const isRow = /\.\d+$/.test(name) && schema.type === "array" && formsOf(schema.items, spec.definitions)[0].type === "integer";
  if (isRow) return numbers(name, value ?? []);
  if (schema.type === "array") return rows({ ...spec, schema }, isOptional);
  if (schema.type === "boolean") {
    const element = make("input", { name, type: "checkbox", checked: value });
    return { element, read: () => element.checked };
  }
  if (schema.type === "integer") {
    const [min, max] = [schema.minimum ?? "", schema.maximum ?? ""];
    const element = make("input", { name, type: "number", min, max, value: value ?? "", required: !isOptional });
    return { element, read: () => (element.value === "" ? null : element.valueAsNumber) };
  }
  const element = make("input", { name, value: value ?? "", spellcheck: false });
  return { element, read: () => element.value };
}

/**
 * @param {any} schema
 * @param {Record<string, any>} definitions
 * @returns {any[]} Each form that it allows, with one type.
 */
function formsOf(schema, definitions) {
  const parts = schema.$ref ? [definitions[schema.$ref.split("/").pop()]] : (schema.oneOf ?? schema.anyOf);
  if (parts) return parts.flatMap((/** @type {any} */ part) => formsOf(part, definitions));
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

/**
 * One of a few words, or perhaps an object of one's own, such as a map, pasted as JSON.
 * @param {string} name
 * @param {string[]} keywords
 * @param {unknown} value
 * @param {boolean} takesObject
 * @returns {Field}
 */
function list(name, keywords, value, takesObject) {
  const select = make("select", { name }, ...keywords.map((it) => new Option(nameOf(it), it, false, it === value)));
  if (!takesObject) return { element: select, read: () => select.value };
  select.append(new Option(words.ownJson, ""));
  const json = make("textarea", { name: `${name}.json`, hidden: true, spellcheck: false, ariaLabel: words.ownJson });
  const read = () => {
    json.hidden = select.value !== "";
    json.setCustomValidity("");
    try {
      return select.value || JSON.parse(json.value);
    } catch {
      json.setCustomValidity(words.notJson);
      return value;
    }
  };
  return { element: make("div", {}, select, json), read };
}

/**
 * A list of numbers within another list, such as the seats of one team.
 * @param {string} name
 * @param {number[]} value
 * @returns {Field}
 */
function numbers(name, value) {
  const element = make("input", { name, value: value.join(", "), placeholder: "1, 3", pattern: "[0-9 ,，、]*", required: true });
  return { element, read: () => (element.value.match(/\d+/g) ?? []).map(Number) };
}

/**
 * @param {Spec} spec Of an object.
 * @returns {Field}
 */
function group({ schema, definitions, value, name }) {
  // The schema lists the keys that must be there in their natural order, and all of them by the alphabet.
  const keys = [...new Set([...(schema.required ?? []), ...Object.keys(schema.properties)])];
  const fields = keys.map((key) => fieldFor({ schema: schema.properties[key], definitions, value: value?.[key], name: `${name}.${key}` }));
  return {
    element: make("div", { className: "group" }, ...keys.map((key, index) => labelled(nameOf(key), fields[index]))),
    read: () => Object.fromEntries(keys.map((key, index) => [key, fields[index].read()])),
  };
}

/**
 * @param {Spec} spec Of a list.
 * @param {boolean} isOptional Whether an empty one stands for `null`.
 * @returns {Field}
 */
function rows({ schema, definitions, value, name }, isOptional) {
  /** @type {Field[]} */
  const fields = [];
  const isFixed = schema.minItems !== undefined && schema.minItems === schema.maxItems;
  const more = make("button", { type: "button", className: "step", hidden: isFixed }, words.add);
  const element = make("div", { className: "group" }, more);
  const changed = () => element.dispatchEvent(new Event("change", { bubbles: true }));
  const add = (/** @type {unknown} */ value) => {
    const field = fieldFor({ schema: schema.items, definitions, value, name: `${name}.${fields.length}` });
    const remove = make("button", { type: "button", hidden: isFixed, ariaLabel: words.remove }, "×");
    const row = make("div", { className: "row" }, field.element, remove);
    field.element.ariaLabel = `${nameOf(name.split(".")[0])} ${fields.push(field)}`;
    more.before(row);
    remove.onclick = () => {
      fields.splice(fields.indexOf(field), 1);
      row.remove();
      changed();
    };
  };
  for (const item of value ?? []) add(item);
  more.onclick = () => {
    add(schema.items.type === "array" ? [] : fields.at(-1)?.read());
    changed();
  };
  return { element, read: () => (isOptional && fields.length === 0 ? null : fields.map((it) => it.read())) };
}

/**
 * @param {string} text
 * @param {Field} field
 * @param {string} [meaning]
 */
export function labelled(text, { element }, meaning = "") {
  const help = make("small", {}, meaning);
  if (element.matches(".group")) return make("fieldset", {}, make("legend", {}, text), help, element);
  return make("label", { className: "field" }, make("span", {}, text), element, help);
}
