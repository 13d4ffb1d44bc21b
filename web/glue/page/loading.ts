import { byId } from "./dom";

export function showProgress(fraction: number): void {
  byId<HTMLProgressElement>("progress").value = fraction;
}

export function showFailure(reason: string): void {
  byId("playground").dataset.status = "failed";
  byId("failure-reason").textContent = reason;
}
