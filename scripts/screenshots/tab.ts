import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

const DESKTOP = { width: 1100, height: 900 };

/** The sandbox's page, worked as a person works it. */
export class Tab {
  private constructor(readonly page: Page) {}

  static async open(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Tab> {
    const page = await browser.newPage({ viewport: DESKTOP, colorScheme: 'dark', ...options });
    await page.goto(url);
    await page.getByRole('button', { name: 'Playing as' }).waitFor();
    return new Tab(page);
  }

  get messages(): Locator {
    return this.page.locator('discord-message');
  }

  /** The newest message that holds this text. */
  message(text: string | RegExp): Locator {
    return this.messages.filter({ hasText: text }).last();
  }

  async type(line: string): Promise<void> {
    const box = this.page.getByRole('textbox', { name: 'Message' });
    await box.fill(line);
    await box.press('Enter');
  }

  /** Taps the newest button with this label. */
  async tap(label: string): Promise<void> {
    await this.page.getByRole('button', { name: label, exact: true }).last().click();
  }

  /** Chooses from the newest select. */
  async select(label: string): Promise<void> {
    const select = this.page.locator('details.select').last();
    await select.locator('summary').click();
    await select.getByRole('button', { name: new RegExp(`^${label}\\b`) }).click();
  }

  /** Opens a command's options from the menu. */
  async choose(path: string): Promise<void> {
    await this.tap('Commands');
    await this.page.getByRole('button', { name: new RegExp(`^/${path} [A-Z]`) }).click();
  }

  /** Uses an Apps entry of the menu on a member. */
  async useApp(name: string, member: string): Promise<void> {
    await this.tap('Commands');
    await this.page.getByRole('button', { name: `${name} Apps:` }).click();
    await this.field('member').fill(member);
    await this.tap('Send');
  }

  /** An option of the chosen command, or a field of the open form. */
  field(name: string): Locator {
    return this.page.getByLabel(name, { exact: true });
  }

  async attachExample(option: string, name: string): Promise<void> {
    await this.page
      .getByRole('group', { name: new RegExp(`^${option}:`) })
      .getByRole('button', { name, exact: true })
      .click();
    await this.page.locator(':valid').and(this.field(option)).waitFor();
  }
}
