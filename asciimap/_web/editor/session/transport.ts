/** How requests reach Python. This is all that the editor knows of where Python runs. */

export interface Transport {
  /**
   * Resolves to the reply, which may be a refusal.
   * Rejects if Python cannot be reached, with an error whose message is shown to the author.
   */
  send(request: { type: string }): Promise<unknown>;
}

const STOPPED = "The editor has stopped. Start it again, and open the address that it shows.";
const WRONG_TOKEN = "This address is out of date. Open the one that the editor showed last.";

export function httpTransport(url: string, token: string): Transport {
  return {
    async send(request) {
      const response = await fetch(url, {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-Token": token },
        body: JSON.stringify(request),
      }).catch(() => {
        throw new Error(STOPPED);
      });
      if (response.status === 401 || response.status === 403) throw new Error(WRONG_TOKEN);
      return (response.json() as Promise<unknown>).catch(() => {
        throw new Error(
          `The editor failed with status ${response.status}. The window that started it says why.`,
        );
      });
    },
  };
}
