let asked: Promise<boolean> | undefined;

/** Browsers give this only to pages on TLS or on localhost. */
function storage(): StorageManager | undefined {
  return (navigator as Partial<Navigator>).storage;
}

/**
 * Asks the browser never to clear what is stored, which Safari otherwise does after a week without
 * a visit. Once a visit, since Firefox puts the question to the player, who may never answer.
 */
export function askToPersist(): Promise<boolean> {
  return (asked ??= (async () => (await storage()?.persist()) ?? false)().catch(() => false));
}

export async function isPersistent(): Promise<boolean> {
  return (
    (await storage()
      ?.persisted()
      .catch(() => false)) ?? false
  );
}
