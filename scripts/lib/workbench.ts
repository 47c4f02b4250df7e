// Uses the workbench in a browser page as a person would. A bare Escape clears the commit box, so none is pressed.
import type { Locator, Page } from "playwright-core";

const SETTLE_MS = 800;

export class Workbench {
  readonly box: Locator;

  constructor(readonly page: Page) {
    this.box = page.locator(".scm-view .scm-editor .monaco-editor").first();
  }

  /** Lets animations and late requests finish. */
  settle(): Promise<void> {
    return this.page.waitForTimeout(SETTLE_MS);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async see(selector: string, text?: string): Promise<void> {
    await this.page.locator(selector, { hasText: text }).filter({ visible: true }).first().waitFor();
    await this.settle();
  }

  async pick(text: string): Promise<void> {
    await this.page.locator(".quick-input-widget input").first().fill(text);
    await this.see(".quick-input-list .monaco-list-row.focused", text.replace(/^>/, ""));
    await this.press("Enter");
  }

  async run(command: string): Promise<void> {
    await this.press("F1");
    await this.pick(`>${command}`);
  }

  async draft(text: string): Promise<void> {
    await this.box.click();
    await this.press("ControlOrMeta+A", "Delete");
    await this.page.keyboard.insertText(text);
  }
}
