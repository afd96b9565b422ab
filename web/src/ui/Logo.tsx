/** The picture lies beside the script, which on the site is in another folder than the page. */
const address = new URL("icon.svg", import.meta.url).href;

export function Logo() {
  return <img src={address} alt="" />;
}
