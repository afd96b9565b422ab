// The edition that the Go program serves.
import { httpTransport } from "./engine/http";
import { start } from "./shell/start";

void start(httpTransport);
