export { LabelIndexView as default, getMetadata } from "#app/_components/labels/label-index-page.tsx";
