import type { ReadDocument } from "../../engine/import/files/read-file.ts";
import { phraseText, t } from "../../engine/text.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { themeClasses } from "../theme.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

function reportContext({ source: { name }, remarks, tool }: ReadDocument): object {
  const groups = (["guessed", "ignored"] as const).map((kind) => ({
    kind,
    title: `QUATUOR.importFile.report.${kind}`,
    lines: remarks.filter((remark) => remark.kind === kind).map(({ why }) => phraseText(why)),
  }));
  return {
    summary: tool
      ? t("QUATUOR.importFile.report.converted", { name, tool })
      : t("QUATUOR.importFile.report.own", { name }),
    groups: groups.filter(({ lines }) => lines.length > 0),
  };
}

/** What Import Data guessed or found no field for. It stays open beside the sheet, to check one against the other. */
class QuatuorImportReport extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    window: { title: "QUATUOR.importFile.report.title", resizable: true },
    position: { width: 520 },
    actions: { dismiss: QuatuorImportReport.#onDismiss },
  };

  static override PARTS = { body: { template: templatePath("import/report") } };

  readonly #read: ReadDocument;

  constructor(read: ReadDocument) {
    super({ classes: [...themeClasses(), "q-import-report"] });
    this.#read = read;
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await windowTemplatesLoaded();
    return { ...reportContext(this.#read), tabs: {} };
  }

  static async #onDismiss(this: QuatuorImportReport): Promise<void> {
    await this.close();
  }
}

export async function showReport(read: ReadDocument): Promise<void> {
  await new QuatuorImportReport(read).render({ force: true });
}
