import { unzipSync } from "fflate";
import { BuildError } from "../build/files.ts";

interface Manifest {
  license: string;
  esmodules: string[];
  styles: string[];
  languages: { path: string }[];
  packs: { path: string }[];
}

/** The manifest's URLs for a tag of the repository that the workflow runs in. */
export function releaseUrls(version: string, env: NodeJS.ProcessEnv): Record<"url" | "manifest" | "download", string> {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_REF_NAME: tag } = env;
  if (!server || !repository || !tag) {
    throw new BuildError("A release needs GITHUB_SERVER_URL, GITHUB_REPOSITORY and GITHUB_REF_NAME.");
  }
  if (tag.replace(/^v/, "") !== version) throw new BuildError(`The tag ${tag} does not match the version, ${version}.`);
  const url = `${server}/${repository}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/quatuor.zip`,
  };
}

/** What is wrong with an archive that is to be published beside this manifest. */
export function archiveFaults(zip: Uint8Array, manifestText: string): string[] {
  const files = unzipSync(zip);
  const { license, esmodules, styles, languages, packs } = JSON.parse(manifestText) as Manifest;
  const needed = [
    license,
    ...esmodules,
    ...styles,
    ...languages.map(({ path }) => path),
    ...packs.map(({ path }) => `${path}/CURRENT`),
  ];
  const isUnwanted = (path: string): boolean => path === "template.json" || /\.(map|ts)$/.test(path);
  return [
    ...(new TextDecoder().decode(files["system.json"]) === manifestText
      ? []
      : ["system.json is not the published one"]),
    ...needed.filter((path) => !files[path]?.length).map((path) => `${path} is missing or empty`),
    ...Object.keys(files)
      .filter(isUnwanted)
      .map((path) => `${path} must not be shipped`),
  ];
}
