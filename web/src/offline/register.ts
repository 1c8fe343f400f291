/** Has the browser keep a copy of every file of the page. Where it will not, the page needs a network. */
export function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
}
