// The service worker loads this. A push holds a `Notice`: see src/online/push.ts.
/* global self, URL */

self.addEventListener('push', (event) => {
  const { title, body, route } = event.data.json();
  const options = { body, tag: route, renotify: true, icon: 'icon-192.png', data: route };
  event.waitUntil(self.registration.showNotification(title, options));
});

/** A tab that shows something else may hold a game in play, so it is left alone. */
async function show(route) {
  const address = new URL(self.registration.scope);
  address.hash = route;
  const tabs = await self.clients.matchAll({ type: 'window' });
  const tab = tabs.find(({ url }) => new URL(url).hash === address.hash);
  await (tab ? tab.focus() : self.clients.openWindow(address.href));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
