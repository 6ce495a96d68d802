#pragma once

#include "inspect/property.h"
#include "plan/view_plan.h"

// What the scene has made of a subject. See records.h for what is stored. Lights, animated values and reasons for not
// being drawn are those of the planned frame.
namespace ageview::inspect {

/// All of it, down to its textures, with what uses it.
Property describe(const Subject& subject, const world::Pose& pose, const plan::ViewPlan& plan);

// The inspector shows it a section at a time.

/// Where an object is, and its collider; how large it is; and the mesh of one part, if there is one.
Property describeGeometry(scene::ObjectId object, scene::SpanId part, const world::Pose& pose,
                          const plan::ViewPlan& plan);
/// A layer, and the pass of a material that draws it.
Property describeLayer(scene::LayerId layer, scene::MaterialId material, const world::Pose& pose,
                       const plan::ViewPlan& plan);
/// The same, less the values that most layers have.
Property describeLayerBriefly(scene::LayerId layer, scene::MaterialId material, const world::Pose& pose,
                              const plan::ViewPlan& plan);
/// A page, a texture, a light or a plain record, without what uses it.
Property describeAlone(const Subject& subject, const world::Pose& pose, const plan::ViewPlan& plan);

/// The run-time lights on a part, each with its strength there.
std::vector<std::pair<scene::LightId, float>> lightsOn(scene::SpanId part, const world::Pose& pose,
                                                       const plan::ViewPlan& plan);
/// The records that have a key of the subject and the parts made with it; for a light, also the parts that it lights.
std::vector<Subject> usersInFrame(const Subject& subject, const plan::ViewPlan& plan);

} // namespace ageview::inspect
