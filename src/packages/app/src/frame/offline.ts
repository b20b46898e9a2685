/** Keeps the app's files on the device. A new version waits until the user takes it. */

import { registerSW } from "virtual:pwa-register";

import { toast } from "../ui/toasts";

export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh: () =>
      toast("A new version of Eureka is ready.", { label: "Update", run: () => void update() }),
  });
}
