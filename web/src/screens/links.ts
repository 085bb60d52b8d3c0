// Addresses that carry an input. None carries code.

export function problemLink(number: number | string, input: string): string {
  return `#/${number}?${new URLSearchParams({ input })}`;
}

export function boardLink(number: number | string, input: string, mistake?: string): string {
  return `#/${number}/board?${new URLSearchParams({ input, ...(mistake && { mistake }) })}`;
}

export function whole(link: string): string {
  return new URL(link, location.href).href;
}
