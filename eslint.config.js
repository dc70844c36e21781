import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

export default defineConfig(
  globalIgnores([
    ".next",
    "bin/library.d.ts",
    ".dev",
    ".e2e",
    "out",
    "public",
    "next-env.d.ts",
    "test-results",
    "playwright-report",
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreUsingDeclarations: true, ignoreRestSiblings: true },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: "Await fc.assert, or the test ends before the property has run.",
        },
      ],
    },
  },
  { files: ["app/**"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["{app,lib,bench,scripts}/**/*.{ts,tsx}"],
    ignores: ["**/*.test.*"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
);
