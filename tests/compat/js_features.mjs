// Prints, as JSON, what the scripts of the TypeScript projects named use from the browser.
// Each use lists the names that MDN's data may have for it, the likeliest first.
import { basename, resolve } from "node:path";
import { SyntaxKind as Kind, NodeFlags } from "typescript/ast";
import { API } from "typescript/sync";

/** @typedef {import("typescript/sync").Checker} Checker */
/** @typedef {import("typescript/ast").Node} Node */

const GLOBALS = ["Window", "ServiceWorkerGlobalScope", "WorkerGlobalScope"];
const TAKE_SELECTORS = ["querySelector", "querySelectorAll", "closest", "matches"];

/**
 * Name a type and all that it inherits from. MDN has no mixins, so the declarer's name won't do.
 * @param {Checker} checker
 * @param {import("typescript/sync").Type} type
 * @returns {string[]}
 */
function lineage(checker, type) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((each) => lineage(checker, each));
  }
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return checker.isTupleType(type) ? ["Array"] : [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = symbol.name.replace(/^Readonly|Of$|Constructor$/, "");
  const alias = { CSSStyleProperties: "CSSStyleDeclaration", IteratorObject: "Iterator" }[name];
  return [name, ...(alias ? [alias] : []), ...bases.flatMap((base) => lineage(checker, base))];
}

/**
 * @param {string[]} owners
 * @param {string} member
 */
function members(owners, member) {
  return owners.flatMap((owner) => [
    `api.${owner}.${member}`,
    `api.${owner}.${member.replace(/^on/, "")}_event`,
    `javascript.builtins.${owner}.${member}`,
  ]);
}

/**
 * @param {Checker} checker
 * @param {Node} node
 */
function isBrowsersOwn(checker, node) {
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  return declarations.some(({ path }) => path.endsWith(".d.ts"));
}

/**
 * @param {Checker} checker
 * @param {Node} node
 * @returns {string[]}
 */
function namesOf(checker, node) {
  if (node.kind === Kind.PropertyAccessExpression) {
    const [owner, member] = [node.expression, node.name.text];
    const owners = lineage(checker, checker.getTypeAtLocation(owner));
    const global = owners.includes("Window") ? [`api.${member}`] : [];
    return [`api.${owner.text}.${member}_static`, ...members(owners, member), ...global];
  }
  if (node.kind === Kind.BindingElement && node.parent.kind === Kind.ObjectBindingPattern) {
    const owners = lineage(checker, checker.getTypeAtLocation(node.parent));
    return members(owners, (node.propertyName ?? node.name).text ?? "");
  }
  if (node.kind === Kind.Identifier && node.parent.name !== node && isBrowsersOwn(checker, node)) {
    const constructed = node.parent.kind === Kind.NewExpression;
    const own = [`api.${node.text}`, `javascript.builtins.${node.text}`];
    return [...(constructed ? members([node.text], node.text) : []), ...own].concat(
      members(GLOBALS, node.text),
    );
  }
  return [];
}

/**
 * Find the event, the selector and the options that a call is given.
 * @param {Checker} checker
 * @param {import("typescript/ast").CallExpression} call
 */
function* argumentsOf(checker, { expression: callee, arguments: given = [] }) {
  const method = (callee.name ?? callee).text;
  const text = given[0]?.kind === Kind.StringLiteral ? given[0].text : "";
  if (text && TAKE_SELECTORS.includes(method)) yield { selector: text };
  if (text && method === "addEventListener") {
    const target = callee.expression && checker.getTypeAtLocation(callee.expression);
    const owners = target ? lineage(checker, target) : GLOBALS;
    // Most events bubble up from an element.
    yield { names: [...owners, "HTMLElement", "Element"].map((of) => `api.${of}.${text}_event`) };
  }
  for (const { name } of given.flatMap((each) => [...(each.properties ?? [])])) {
    const key = name?.text;
    const suffixes = [
      `options_${key}_parameter`,
      `options_parameter.${key}`,
      `options_parameter.${key}_option`,
      `${key}_option`,
    ];
    yield { names: namesOf(checker, callee).flatMap((of) => suffixes.map((s) => `${of}.${s}`)) };
  }
}

/**
 * Name the syntax that is newer than some browser at the floor.
 * @param {Node} node
 */
function* syntaxOf(node) {
  if (node.kind === Kind.ClassStaticBlockDeclaration) yield "classes.static.initialization_blocks";
  if (node.kind === Kind.ImportAttributes) yield "statements.import.import_attributes";
  if (node.kind === Kind.VariableDeclarationList && node.flags & NodeFlags.Using) {
    yield "statements.using";
  }
  if (node.expression?.kind === Kind.MetaProperty && node.name?.text === "resolve") {
    yield "operators.import_meta.resolve";
  }
  if (node.kind === Kind.RegularExpressionLiteral) {
    if (/\(\?<[=!]/.test(node.text)) yield "regular_expressions.lookbehind_assertion";
    if (/\(\?[ims-]+:/.test(node.text)) yield "regular_expressions.modifier";
    if (/\/\w*v\w*$/.test(node.text)) yield "builtins.RegExp.unicodeSets";
  }
}

/** @param {import("typescript/sync").Project} project */
function usesIn({ program, checker }) {
  return program.getRootFileNames().flatMap((path) => {
    const [file, uses] = [program.getSourceFile(path), []];
    const visit = (/** @type {Node} */ node) => {
      const isCall = node.kind === Kind.CallExpression || node.kind === Kind.NewExpression;
      const found = [
        { names: namesOf(checker, node) },
        ...(isCall ? argumentsOf(checker, node) : []),
        ...[...syntaxOf(node)].map((name) => ({ names: [`javascript.${name}`] })),
      ];
      for (const use of found.filter(({ names, selector }) => selector || names.length)) {
        const line = file.text.slice(0, node.end).split("\n").length;
        uses.push({ ...use, where: `${basename(path)}:${line}` });
      }
      node.forEachChild(visit);
    };
    file.forEachChild(visit);
    return uses;
  });
}

const api = new API();
const openProjects = process.argv.slice(2).map((path) => resolve(path));
console.log(JSON.stringify(api.createSnapshot({ openProjects }).getProjects().flatMap(usesIn)));
api.close();
