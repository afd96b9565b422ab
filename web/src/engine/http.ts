import { pack, type Transport } from "./transport";

/** A quick command that takes longer than this has met a dead connection. */
const quickTimeout = 10_000;

export const httpTransport: Transport = {
  async send(whole, delivery) {
    const { request, file } = pack(whole);
    const response = await fetch(file ? `api/file?${new URLSearchParams({ request })}` : "api", {
      method: "POST",
      headers: { "Content-Type": file ? "application/octet-stream" : "application/json" },
      body: file ?? request,
      keepalive: delivery === "keepalive",
      signal: delivery === "quick" ? AbortSignal.timeout(quickTimeout) : null,
    });
    return response.json();
  },
  async scan(picture, signal) {
    const headers = { "Content-Type": "application/octet-stream" };
    const response = await fetch("api/scan", { method: "POST", headers, body: picture, signal });
    return response.json();
  },
  async startingScan() {
    const response = await fetch("api/scan");
    return response.json();
  },
};
