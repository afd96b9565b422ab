/** What the short run needs of a browser that Playwright cannot drive. */
export interface Browser {
  visit(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, on the first element that an XPath finds. */
  click(xpath: string): Promise<void>;
  type(keys: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  /** The errors on its console so far, uncaught exceptions among them. */
  errors(): Promise<string[]>;
  close(): Promise<void>;
}

export const windowSize = { width: 1180, height: 820 };
