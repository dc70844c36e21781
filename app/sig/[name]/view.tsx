export { LabelView as default, getMetadata } from "#app/_components/labels/label-page.tsx";
