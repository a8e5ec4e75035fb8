// Runs a module's `main`, and prints what it returns.
const [path, features] = process.argv.slice(2);
const compiled = new WebAssembly.Module(require("fs").readFileSync(path));

// Only a build that can ask JavaScript for entropy may import anything, and a replay must not ask.
const imports = {};
if (features.includes("javascript")) {
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] = () => {
      throw new Error(`the replay called ${name}`);
    };
  }
}
console.log(String(new WebAssembly.Instance(compiled, imports).exports.main(0, 0)));
