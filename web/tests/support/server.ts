import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** The program, serving the game from a data folder. */
export class Server {
  url = "";
  wasStopped = false;
  /** Settles with the exit status when the process has ended. */
  exited: Promise<unknown[]> = Promise.resolve([]);
  #process?: ChildProcess;

  constructor(readonly data: string) {}

  /** Starts on a free port, and after a stop on the same one again. It may be given a file to play. */
  async start(...file: string[]): Promise<this> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["play", "--no-browser", "--data", this.data, "--listen", address, ...file];
    const child = spawn(process.env.NINEFOLD ?? "ninefold", args, {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    this.exited = once(child, "exit");
    for await (const line of createInterface(child.stdout)) {
      this.url = line;
      return this;
    }
    throw new Error("ninefold ended without printing its address");
  }

  /** Kills the process, as a power cut would. */
  async stop(): Promise<void> {
    this.wasStopped = true;
    this.#process?.kill("SIGKILL");
    await this.exited;
  }
}
