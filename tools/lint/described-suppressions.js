/** @type {import("eslint").Rule.RuleModule} */
export const describedSuppressions = {
  meta: {
    type: "suggestion",
    schema: [],
    messages: { bare: 'Name the rule and give the reason: "eslint-disable-next-line rule -- why".' },
  },
  create: (context) => ({
    Program() {
      for (const { value, loc } of context.sourceCode.getAllComments()) {
        if (!loc || !/^\s*eslint-disable/.test(value) || /^\s*eslint-disable\S*\s+[^\s-][^]*\s--\s+\S/.test(value))
          continue;
        // Reported before the comment starts, or a file-wide suppression would hide its own report.
        context.report({ loc: { line: loc.start.line, column: -1 }, messageId: "bare" });
      }
    },
  }),
};
